public class GameCell {
    public static final int Open_Cost = 1, Rabbit_Cost = 10, Dragon_Cost = 75, Blocked_Cost = -1;
    private char cVal;
    private int nRow, nCol;
    private boolean bVisited;

    public GameCell(char cVal, int nRow, int nCol) {
        this.cVal = cVal;
        this.nRow = nRow;
        this.nCol = nCol;
    }

    public char getVal() { return cVal; }
    public int getRow() { return nRow; }
    public int getCol() { return nCol; }
    public boolean isBlocked() { return cVal == '#'; }
    public boolean isStart() { return cVal == 'S'; }
    public boolean isEnd() { return cVal == 'E'; }
    public boolean isVisited() { return bVisited; }
    public void setVisited(boolean bVal) { bVisited = bVal; }
    public String toString() { return cVal + " "; }

    public int getCurrentCost() {
        if (cVal == '#') return Blocked_Cost;
        return cVal == 'D' ? Dragon_Cost : cVal == 'R' ? Rabbit_Cost : cVal == '.' ? Open_Cost : 0;
    }
}
