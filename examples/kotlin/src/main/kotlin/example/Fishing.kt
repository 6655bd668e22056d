package example

import dev.bestir.domain.Domain
import dev.bestir.domain.Vocabulary
import dev.bestir.engine.Engine
import dev.bestir.fact.Key
import dev.bestir.profile.Profiles
import dev.bestir.tree.Trees
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.toJavaDuration

enum class Weather { SUN, CLOUD, STORM }

val WEATHER = Key.ofEnum("weather", Weather::class.java).initially(Weather.SUN)
val ROD = Key.ofBool("has_rod").initially(false)
val FISH = Key.ofInt("fish").initially(0)

const val ANGLER = "{identifier: angler, goals: [CatchSupper], actions: [fetchRod, fish]}"

class Fishing : Domain {
    override fun declare(words: Vocabulary) {
        val calm = WEATHER.isEqualTo(Weather.SUN) or WEATHER.isEqualTo(Weather.CLOUD)

        words.hostWrites(WEATHER)
        words.goal("CatchSupper").availableWhen(calm and FISH.below(2)).wants(FISH.atLeast(2))
        words.action("fetchRod")
            .effect(ROD.set(true))
            .runs(Trees.waitFor(1.seconds.toJavaDuration()))
        words.action("fish")
            .requires(ROD.isTrue)
            .effect(FISH + 1)
            .runs(Trees.waitFor("bite") { if (it[WEATHER] == Weather.CLOUD) 2_000 else 4_000 })
    }
}

fun main() {
    val profiles = Profiles.ofText("angler.yaml", ANGLER)
    val engine = Engine.builder().domain(Fishing()).profiles(profiles).build()
    val facts = engine.attach(1, "angler").facts()
    facts[WEATHER] = Weather.CLOUD

    val tick = 50.milliseconds.toJavaDuration()
    repeat(200) { engine.tick(tick) }
    println("rod: ${facts.isTrue(ROD)}, fish: ${facts[FISH]}")
}
