package example

import dev.bestir.fact.Condition

infix fun Condition.and(other: Condition): Condition = this.and(other)

infix fun Condition.or(other: Condition): Condition = this.or(other)
