import org.jspecify.annotations.NullMarked;

/** Facts, goals, the planner, behaviour trees and the engine that schedules them. */
@NullMarked
module dev.bestir.core {
  requires static transitive org.jspecify;
  requires static jdk.jfr;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;
  requires org.slf4j;
  requires org.snakeyaml.engine;

  exports dev.bestir.domain;
  exports dev.bestir.engine;
  exports dev.bestir.fact;
  exports dev.bestir.plan;
  exports dev.bestir.profile;
  exports dev.bestir.tree;

  uses dev.bestir.domain.Domain;
}
