package dev.bestir.sandbox.planning;

import dev.bestir.fact.Facts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Task;
import java.util.List;

/** What one search takes, and the names of its operators. */
public record PlanRequest(Task task, Facts start, Grounding grounding, List<String> names) {}
