// libtcod's A* behind a pipe. It reads a width, a height, a diagonal's length (0 for none) and the costs, with 0 for a
// wall. Then it answers each "x y x y" with one line: the milliseconds taken, and the x and y of each step.
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int width, height;

static float cost_of_step(int from_x, int from_y, int to_x, int to_y, void *costs) {
  return ((float *)costs)[to_y * width + to_x];
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(void) {
  float diagonal;
  if (scanf("%d %d %f", &width, &height, &diagonal) != 3) return 1;
  float *costs = malloc(sizeof(float) * width * height);
  int *points = malloc(2 * sizeof(int) * width * height);
  if (!costs || !points) return 1;
  for (int cell = 0; cell < width * height; cell++) {
    if (scanf("%f", &costs[cell]) != 1) return 1;
  }
  TCOD_path_t path = TCOD_path_new_using_function(width, height, cost_of_step, costs, diagonal);

  int from_x, from_y, to_x, to_y;
  while (scanf("%d %d %d %d", &from_x, &from_y, &to_x, &to_y) == 4) {
    double began = milliseconds();
    int steps = 0;
    if (TCOD_path_compute(path, from_x, from_y, to_x, to_y)) {
      while (TCOD_path_walk(path, &points[2 * steps], &points[2 * steps + 1], false)) steps++;
    }
    printf("%f", milliseconds() - began);
    for (int at = 0; at < 2 * steps; at++) printf(" %d", points[at]);
    printf("\n");
    fflush(stdout);
  }
  return 0;
}
