package dev.bestir.plan.internal.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The goods from which all that a goal lacks is made: those that nothing makes, and one of each
 * cycle that nothing feeds, such as wheat and its bale. It is for explanations, and allocates.
 */
public final class RawMaterials {
  /** The available moves that can contribute to what the goal lacks. */
  public final List<Integer> moves;

  public final List<Resource> materials = new ArrayList<>();

  private final ResourceModel model;
  private final IntPredicate available;

  /** The resources that those moves touch, nearest to the goal first. */
  private final List<Integer> involved = new ArrayList<>();

  private final BitSet traced = new BitSet();

  public RawMaterials(ResourceModel model, long[] start, IntPredicate available) {
    this.model = model;
    this.available = available;
    BitSet seen = new BitSet();
    for (int number : model.wanted) {
      Resource resource = model.resources[number];
      if (resource.level(start) < resource.highest(resource.goal(), start)) {
        involve(number, seen);
      }
    }
    Set<Integer> makers = new LinkedHashSet<>();
    for (int i = 0; i < involved.size(); i++) {
      makers(involved.get(i))
          .filter(makers::add)
          .flatMap(move -> Arrays.stream(model.usesByMove[move]))
          .forEachOrdered(use -> involve(use.resource(), seen));
    }
    moves = List.copyOf(makers);
    findMaterials();
  }

  private void involve(int resource, BitSet seen) {
    if (!seen.get(resource)) {
      seen.set(resource);
      involved.add(resource);
    }
  }

  private void findMaterials() {
    for (int resource : involved) {
      if (model.resources[resource].kind() != Resource.Kind.GOODS) {
        traced.set(resource);
      } else if (makers(resource).findAny().isEmpty()) {
        addMaterial(resource);
      }
    }
    traceProducts();
    for (int resource : involved) {
      while (!traced.get(resource)) {
        addMaterial(cycleBehind(resource));
        traceProducts();
      }
    }
  }

  private void addMaterial(int resource) {
    traced.set(resource);
    materials.add(model.resources[resource]);
  }

  /** Marks all that can be made of what is marked. */
  private void traceProducts() {
    for (int before = -1; before != traced.cardinality(); ) {
      before = traced.cardinality();
      for (int i = involved.size() - 1; i >= 0; i--) {
        int resource = involved.get(i);
        if (makers(resource).anyMatch(move -> untracedNeeds(move).findAny().isEmpty())) {
          traced.set(resource);
        }
      }
    }
  }

  /** Follows untraced ingredients back until one comes round again. */
  private int cycleBehind(int product) {
    BitSet visited = new BitSet();
    int resource = product;
    while (!visited.get(resource)) {
      visited.set(resource);
      resource = makers(resource).flatMap(this::untracedNeeds).findFirst().orElseThrow();
    }
    return resource;
  }

  private Stream<Integer> makers(int number) {
    Resource resource = model.resources[number];
    return resource.uses().stream()
        .filter(resource::isHelpedBy)
        .map(Resource.Use::move)
        .filter(available::test);
  }

  private Stream<Integer> untracedNeeds(int move) {
    return Arrays.stream(model.usesByMove[move])
        .filter(use -> !use.needs().isEmpty() && !traced.get(use.resource()))
        .map(Resource.Use::resource);
  }
}
