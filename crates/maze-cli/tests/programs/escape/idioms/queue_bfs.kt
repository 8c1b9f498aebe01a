// Correct: a breadth-first search in Kotlin, with a top-level main.
import java.util.ArrayDeque

data class State(val y: Int, val x: Int, val keys: Int, val moves: Int)

val DY = intArrayOf(-1, 1, 0, 0)
val DX = intArrayOf(0, 0, -1, 1)

fun main() {
    val (h, w) = readLine()!!.split(" ").map { it.toInt() }
    val grid = List(h) { readLine()!! }
    val seen = Array(h) { Array(w) { BooleanArray(64) } }
    val startY = grid.indexOfFirst { '0' in it }
    val queue = ArrayDeque<State>()
    queue.add(State(startY, grid[startY].indexOf('0'), 0, 0))
    while (queue.isNotEmpty()) {
        val s = queue.remove()
        if (grid[s.y][s.x] == '1') {
            println(s.moves)
            return
        }
        for (d in 0..3) {
            val y = s.y + DY[d]
            val x = s.x + DX[d]
            if (y !in 0 until h || x !in 0 until w) continue
            val c = grid[y][x]
            if (c in 'A'..'F' && (s.keys and (1 shl (c - 'A'))) == 0) continue
            val keys = if (c in 'a'..'f') s.keys or (1 shl (c - 'a')) else s.keys
            if (c == '#' || seen[y][x][keys]) continue
            seen[y][x][keys] = true
            queue.add(State(y, x, keys, s.moves + 1))
        }
    }
    println(-1)
}
