// The exercise's own answer: a recursion that tries every route.
import java.nio.file.*;
import java.util.*;

public class GameBoard {
    private GameCell[][] aBoard;
    private int nSquareSize, nStartRow, nStartCol;

    public GameBoard(String sFileName) throws Exception {
        loadBoard(sFileName);
        findStart();
    }

    protected int getSize(String sFileName) throws Exception { return Files.readAllLines(Paths.get(sFileName)).size(); }

    protected void loadBoard(String sFileName) throws Exception {
        List<String> lines = Files.readAllLines(Paths.get(sFileName));
        nSquareSize = lines.size();
        aBoard = new GameCell[nSquareSize][];
        for (int row = 0; row < nSquareSize; row++) {
            String[] squares = lines.get(row).split("\\s+");
            aBoard[row] = new GameCell[squares.length];
            for (int col = 0; col < aBoard[row].length; col++) aBoard[row][col] = new GameCell(squares[col].charAt(0), row, col);
        }
    }

    private void findStart() {
        for (GameCell[] row : aBoard) for (GameCell cell : row) if (cell.isStart()) {
            nStartRow = cell.getRow();
            nStartCol = cell.getCol();
        }
    }

    private boolean isFree(int row, int col) { return !aBoard[row][col].isBlocked() && !aBoard[row][col].isVisited(); }
    protected boolean canGoUp(int row, int col) { return row > 0 && isFree(row - 1, col); }
    protected boolean canGoDown(int row, int col) { return row < nSquareSize - 1 && isFree(row + 1, col); }
    protected boolean canGoLeft(int row, int col) { return col > 0 && isFree(row, col - 1); }
    protected boolean canGoRight(int row, int col) { return col < aBoard[row].length - 1 && isFree(row, col + 1); }

    protected Vector<GameCell> findPath(int row, int col) {
        GameCell cell = aBoard[row][col];
        Vector<GameCell> best = cell.isEnd() ? new Vector<>() : null;
        if (best == null) {
            cell.setVisited(true);
            if (canGoUp(row, col)) best = cheaper(best, findPath(row - 1, col));
            if (canGoDown(row, col)) best = cheaper(best, findPath(row + 1, col));
            if (canGoLeft(row, col)) best = cheaper(best, findPath(row, col - 1));
            if (canGoRight(row, col)) best = cheaper(best, findPath(row, col + 1));
            cell.setVisited(false);
        }
        if (best != null) best.add(0, cell);
        return best;
    }

    private Vector<GameCell> cheaper(Vector<GameCell> one, Vector<GameCell> other) {
        return one == null || (other != null && pathCost(other) < pathCost(one)) ? other : one;
    }

    public int pathCost(Vector<GameCell> cells) {
        int sum = 0;
        for (GameCell cell : cells) sum += cell.getCurrentCost();
        return sum;
    }

    public void printBoard() {
        System.out.println("Game Board");
        for (GameCell[] row : aBoard) {
            for (GameCell cell : row) System.out.print(cell);
            System.out.println();
        }
    }

    public void playGame() {
        Vector<GameCell> path = findPath(nStartRow, nStartCol);
        if (path == null) {
            System.out.println("No path exists.");
            return;
        }
        System.out.println("A path exists.\nCost: " + pathCost(path));
        for (GameCell cell : path) System.out.println("(" + cell.getRow() + ", " + cell.getCol() + ")");
    }
}
