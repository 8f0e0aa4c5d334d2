// Right too, and it reads each open point the other way: it takes its seed from the clock, keeps distances as numbers,
// ignores digs after the win, ends every row in ";", uses Windows line ends, and talks as it goes.
package edu.hunt;

import java.util.*;

class SweeperGame {
    private final char[][] gameBoard;
    private final int treasureX, treasureY;
    private long totalMoves;
    private boolean found;

    SweeperGame(int height, int width) {
        int square = new Random(System.currentTimeMillis()).nextInt(height * width);
        treasureX = square % width;
        treasureY = square / width;
        gameBoard = new char[height][width];
        for (int at = 0; at < height * width; at++) gameBoard[at / width][at % width] = at == square ? 'T' : ' ';
        System.out.println("{\"value\": \"Hidden!\"}");
    }

    boolean digSand(int x, int y) {
        if (found || beenSwept(x, y)) return false;
        found = treasureFound(x, y);
        if (!found) {
            totalMoves++;
            gameBoard[y][x] = (char) (Math.abs(x - treasureX) + Math.abs(y - treasureY));
        }
        return found;
    }

    long getTotalMoves() { return totalMoves; }
    boolean beenSwept(int x, int y) { return treasureFound(x, y) ? found : gameBoard[y][x] != ' '; }
    boolean treasureFound(int x, int y) { return x == treasureX && y == treasureY; }
    boolean checkOutOfBounds(int x, int y) { return !(x < 0 || y < 0 || x >= getBoardWidth() || y >= getBoardHeight()); }
    int getBoardHeight() { return gameBoard.length; }
    int getBoardWidth() { return gameBoard[0].length; }

    @Override public String toString() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < getBoardHeight(); y++) {
            StringBuilder line = new StringBuilder(";");
            for (int x = 0; x < getBoardWidth(); x++) {
                line.append(!beenSwept(x, y) ? " " : treasureFound(x, y) ? "T" : "" + (int) gameBoard[y][x]);
                line.append(x % 2 == 1 || x == getBoardWidth() - 1 ? ';' : ':');
            }
            lines.add(0, "`" + String.join("", Collections.nCopies(getBoardWidth(), "~`")));
            lines.add(0, line.toString());
        }
        return "," + String.join("", Collections.nCopies(getBoardWidth(), "~,")) + "\r\n" + String.join("\r\n", lines);
    }
}
