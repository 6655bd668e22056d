package dev.bestir.plan.internal.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A task as operator counting sees it, whatever the start. Immutable. */
public final class ResourceModel {
  public final Resource[] resources;

  /** For each move, what it needs and changes: goods first, then room, then conditions. */
  public final Resource.Use[][] usesByMove;

  /**
   * The moves that bring about a condition and add to no goods or room, such as a walk. Counts say
   * too little about how often those are needed, so a plan may have them wherever it takes.
   */
  public final int[] connectors;

  final boolean[] isConnector;
  final int[] wanted;
  final int useCount;

  public ResourceModel(List<Resource> all, int moves) {
    resources = all.toArray(Resource[]::new);
    List<List<Resource.Use>> byMove = new ArrayList<>();
    IntStream.range(0, moves).forEach(move -> byMove.add(new ArrayList<>()));
    all.stream()
        .sorted(Comparator.comparing(Resource::kind))
        .flatMap(resource -> resource.uses().stream())
        .forEach(use -> byMove.get(use.move()).add(use));
    usesByMove =
        byMove.stream()
            .map(uses -> uses.toArray(Resource.Use[]::new))
            .toArray(Resource.Use[][]::new);
    connectors = IntStream.range(0, moves).filter(move -> connects(byMove.get(move))).toArray();
    isConnector = new boolean[moves];
    for (int move : connectors) {
      isConnector[move] = true;
    }
    wanted = IntStream.range(0, all.size()).filter(i -> !all.get(i).goal().isEmpty()).toArray();
    useCount = byMove.stream().mapToInt(List::size).sum();
  }

  private boolean connects(List<Resource.Use> uses) {
    boolean bringsAbout = false;
    for (Resource.Use use : uses) {
      Resource resource = resources[use.resource()];
      if (resource.isHelpedBy(use)) {
        if (resource.kind() != Resource.Kind.CONDITION) {
          return false;
        }
        bringsAbout = true;
      }
    }
    return bringsAbout;
  }
}
