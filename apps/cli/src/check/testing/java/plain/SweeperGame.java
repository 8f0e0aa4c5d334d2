import java.util.Random;

public class SweeperGame {
    private char[][] gameBoard;
    private int treasureX;
    private int treasureY;
    private int totalMoves;
    private boolean found;

    public SweeperGame(int height, int width) {
        gameBoard = new char[height][width];
        for (char[] row : gameBoard) java.util.Arrays.fill(row, ' ');
        Random random = new Random();
        treasureX = random.nextInt(width);
        treasureY = random.nextInt(height);
        gameBoard[treasureY][treasureX] = 'T';
    }

    public boolean digSand(int x, int y) {
        if (x == treasureX && y == treasureY) {
            found = true;
            return true;
        }
        if (!found && gameBoard[y][x] == ' ') totalMoves++;
        gameBoard[y][x] = (char) ('0' + Math.abs(x - treasureX) + Math.abs(y - treasureY));
        return false;
    }

    public int getTotalMoves() { return totalMoves; }

    public boolean beenSwept(int x, int y) { return gameBoard[y][x] == 'T' ? found : gameBoard[y][x] != ' '; }

    public boolean treasureFound(int x, int y) { return gameBoard[y][x] == 'T'; }

    public boolean checkOutOfBounds(int x, int y) { return x >= 0 && y >= 0 && y < gameBoard.length && x < gameBoard[0].length; }

    public int getBoardHeight() { return gameBoard.length; }

    public int getBoardWidth() { return gameBoard[0].length; }

    public String toString() {
        String text = rule(',');
        for (int y = gameBoard.length - 1; y >= 0; y--) {
            text += ";";
            for (int x = 0; x < gameBoard[y].length; x++) {
                text += gameBoard[y][x] == 'T' && !found ? ' ' : gameBoard[y][x];
                text += x % 2 == 0 ? ":" : ";";
            }
            text += "\n" + rule('`');
        }
        return text;
    }

    private String rule(char mark) {
        String line = "" + mark;
        for (int x = 0; x < gameBoard[0].length; x++) line += "~" + mark;
        return line + "\n";
    }
}
