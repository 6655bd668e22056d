package example

import dev.bestir.fact.Board
import dev.bestir.fact.Key
import dev.bestir.testkit.Rehearsal
import java.io.ByteArrayOutputStream
import java.io.PrintStream
import java.time.Duration.ofSeconds
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class FishingTest {
    @Test
    fun `an angler waits for a storm to pass`() {
        Rehearsal.inScene { it.domain(Fishing()) }
            .profile(ANGLER)
            .cast("angler")
            .given { it[WEATHER] = Weather.STORM }
            .after(ofSeconds(20))
            .assertHolds(FISH.isEqualTo(0) and ROD.isFalse)
            .given { it[WEATHER] = Weather.SUN }
            .assertReaches(FISH.isEqualTo(2), ofSeconds(20))
    }

    @Test
    fun `aliases and infix calls mean what they say`() {
        val quota = Key.ofInt("quota")
        val facts = Board.create()
        facts[FISH] = 2
        facts[quota] = 3
        facts[ROD] = false
        val met = FISH.isEqualTo(quota)
        val two = FISH.isEqualTo(2)

        assertEquals(
            listOf(false, true, false, true),
            listOf(met, two, met and two, met or two).map(facts::holds),
        )
        assertEquals(false, facts.isTrue(ROD))
    }

    @Test
    fun `the program catches supper`() {
        val console = System.out
        val printed = ByteArrayOutputStream()
        System.setOut(PrintStream(printed, true))
        try {
            main()
        } finally {
            System.setOut(console)
        }
        assertEquals("rod: true, fish: 2", printed.toString().trim())
    }
}
