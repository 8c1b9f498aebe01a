// Correct: a breadth-first search in Go, with a slice for a queue.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type state struct{ y, x, keys, moves int }

var seen [50][50][64]bool

func main() {
	in := bufio.NewReader(os.Stdin)
	var h, w int
	fmt.Fscan(in, &h, &w)
	grid := make([]string, h)
	var queue []state
	for y := range grid {
		fmt.Fscan(in, &grid[y])
		if x := strings.IndexByte(grid[y], '0'); x >= 0 {
			queue = append(queue, state{y, x, 0, 0})
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if grid[s.y][s.x] == '1' {
			fmt.Println(s.moves)
			return
		}
		for _, d := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			y, x, keys := s.y+d[0], s.x+d[1], s.keys
			if y < 0 || y >= h || x < 0 || x >= w {
				continue
			}
			c := grid[y][x]
			if c == '#' || c >= 'A' && c <= 'F' && keys&(1<<(c-'A')) == 0 {
				continue
			}
			if c >= 'a' && c <= 'f' {
				keys |= 1 << (c - 'a')
			}
			if !seen[y][x][keys] {
				seen[y][x][keys] = true
				queue = append(queue, state{y, x, keys, s.moves + 1})
			}
		}
	}
	fmt.Println(-1)
}
