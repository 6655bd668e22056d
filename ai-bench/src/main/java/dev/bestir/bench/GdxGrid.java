package dev.bestir.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.Arrays;
import java.util.Objects;

/**
 * A flat terrain for gdx-ai's A*, at its best: nodes for open cells only, connections and their
 * costs built beforehand, the octile heuristic, and one finder and one path reused.
 */
final class GdxGrid implements IndexedGraph<GdxGrid.Node> {
  private static final float DIAGONAL = (float) Math.sqrt(2);
  private static final Heuristic<Node> OCTILE =
      (from, to) -> {
        int dx = Math.abs(from.x - to.x);
        int dz = Math.abs(from.z - to.z);
        return Math.max(dx, dz) + (DIAGONAL - 1) * Math.min(dx, dz);
      };

  private final Node[][] nodes;
  private final IndexedAStarPathFinder<Node> finder;
  private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
  private int count;

  static final class Node {
    final int index;
    final int x;
    final int z;
    final Array<Connection<Node>> connections = new Array<>(8);

    Node(int index, int x, int z) {
      this.index = index;
      this.x = x;
      this.z = z;
    }
  }

  private record Link(Node getFromNode, Node getToNode, float getCost)
      implements Connection<Node> {}

  GdxGrid(FlatTerrain terrain) {
    nodes = new Node[terrain.sizeZ()][terrain.sizeX()];
    for (int z = 0; z < terrain.sizeZ(); z++) {
      for (int x = 0; x < terrain.sizeX(); x++) {
        if (isOpen(terrain, x, z)) {
          nodes[z][x] = new Node(count++, x, z);
        }
      }
    }
    Arrays.stream(nodes)
        .flatMap(Arrays::stream)
        .filter(Objects::nonNull)
        .forEach(node -> connect(terrain, node));
    finder = new IndexedAStarPathFinder<>(this);
  }

  private void connect(FlatTerrain terrain, Node from) {
    for (int z = from.z - 1; z <= from.z + 1; z++) {
      for (int x = from.x - 1; x <= from.x + 1; x++) {
        boolean open =
            isOpen(terrain, x, z) && isOpen(terrain, from.x, z) && isOpen(terrain, x, from.z);
        if (open && nodes[z][x] != from) {
          float length = x == from.x || z == from.z ? 1 : DIAGONAL;
          from.connections.add(
              new Link(from, nodes[z][x], length * terrain.cell(from.x, 0, from.z)));
        }
      }
    }
  }

  private static boolean isOpen(Terrain terrain, int x, int z) {
    return terrain.cell(x, 0, z) >= Terrain.OPEN;
  }

  /** Returns the cost of the cheapest route, or 0 if there is none. */
  double cost(long from, long to) {
    path.clear();
    finder.searchConnectionPath(
        nodes[Cells.z(from)][Cells.x(from)], nodes[Cells.z(to)][Cells.x(to)], OCTILE, path);
    double cost = 0;
    for (int i = 0; i < path.getCount(); i++) {
      cost += path.get(i).getCost();
    }
    return cost;
  }

  @Override
  public Array<Connection<Node>> getConnections(Node node) {
    return node.connections;
  }

  @Override
  public int getIndex(Node node) {
    return node.index;
  }

  @Override
  public int getNodeCount() {
    return count;
  }
}
