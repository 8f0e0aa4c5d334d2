// A right solution to the maze in Java: recursive backtracking that remembers the least cost of coming to each square.
// Run it as: javac Main.java && java Main MAZE_FILE
import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    private final List<String> rows = new ArrayList<>();
    private final List<String> route = new ArrayList<>();
    private final int[][] leastCost;
    private List<String> bestRoute;
    private int bestCost = Integer.MAX_VALUE;

    Main(String fileName) throws FileNotFoundException {
        try (Scanner file = new Scanner(new File(fileName))) {
            while (file.hasNextLine()) rows.add(file.nextLine().replaceAll("\\s", ""));
        }
        leastCost = new int[rows.size()][rows.get(0).length()];
        for (int[] row : leastCost) Arrays.fill(row, Integer.MAX_VALUE);
    }

    private static int costOf(char square) {
        if (square == 'D') return 75;
        if (square == 'R') return 10;
        return square == '.' ? 1 : 0;
    }

    private void findPath(int row, int column, int costBefore) {
        if (row < 0 || row >= rows.size() || column < 0 || column >= rows.get(row).length()) return;
        char square = rows.get(row).charAt(column);
        int cost = costBefore + costOf(square);
        if (square == '#' || cost >= leastCost[row][column] || cost >= bestCost) return;
        leastCost[row][column] = cost;
        route.add("(" + row + ", " + column + ")");
        if (square == 'E') {
            bestCost = cost;
            bestRoute = new ArrayList<>(route);
        } else {
            findPath(row - 1, column, cost);
            findPath(row + 1, column, cost);
            findPath(row, column - 1, cost);
            findPath(row, column + 1, cost);
        }
        route.remove(route.size() - 1);
    }

    private void playGame() {
        for (int row = 0; row < rows.size(); row++) {
            int column = rows.get(row).indexOf('S');
            if (column >= 0) findPath(row, column, 0);
        }
        if (bestRoute == null) {
            System.out.println("No path exists.");
            return;
        }
        System.out.println("Cost: " + bestCost);
        System.out.println("Path: " + String.join(" ", bestRoute));
    }

    public static void main(String[] args) throws FileNotFoundException {
        new Main(args[0]).playGame();
    }
}
