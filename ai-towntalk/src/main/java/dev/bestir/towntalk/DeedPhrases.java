package dev.bestir.towntalk;

/** The ways of asking for each deed, as {@link PhraseList}s. */
final class DeedPhrases {
  static final String[] FETCH =
      PhraseList.of(
          """
          bring, get, find, collect, grab, gather, pick up, need, I need, I want, I would like,
          I could use, I want to have, I want to get, take ... to, carry ... to, deliver, haul,
          lug, carry, round up, rustle up, scrounge up, scare up, dig up, retrieve, procure,
          obtain, acquire, snag, nab, source, supply me, provide me, hook me up with,
          sort me out with, send me, run me, we need, I need ... (brought|fetched),
          I (could use|want|would like) ... (brought|fetched), go for, I want to grab,
          track down, hunt down, hunt up, dig out, fish out, pull out, scrape together,
          bring (over|back|out), cart, ferry, run ... (over|back) to me, sort me, fix me up with,
          help me out with, get hold of, get your hands on, grab hold of, load up,
          stock me up (with|on), I am after, score me""");

  static final String[] GIVE =
      PhraseList.of(
          """
          hand, pass, spare, lend, toss, throw me, chuck, cough up, fork (over|out), hand over,
          share, surrender, slip me, give up, bestow, grant me, let me have,
          I want to have ... your, I want to have ... you are (carrying|holding), lob, sling,
          flick me, drop me, (hand|slide) me, part with, turn over, give me back""");

  static final String[] BUY =
      PhraseList.of(
          """
          purchase, sell me, I want to buy, I want to purchase, I will buy, I will take,
          I will have, let me buy, looking to buy, will you sell, would you sell,
          will you sell me, would you sell me, will you buy me, would you buy me,
          will you buy ... for me, would you buy ... for me,
          I want to (order|make purchase of|pay for), order me, put me down for, ring me up,
          I (will|shall) (purchase|pay for), I shall (take|buy|have), let me purchase,
          (can|could) you sell me, sell ... to me, I want to buy ... (from|off) you,
          I will take ... off your hands, I want to get ... (off|from) you,
          I will (grab|get) ... (off|from) you, I am in the market for, I will pay ... for,
          charge me for, ring up""");

  static final String[] SELL =
      PhraseList.of(
          """
          I want to sell, I will sell, let me sell, looking to sell, I have ... to sell, buy my,
          buy these, buy ... from me, buy ... off me, will you buy, would you buy,
          do you want to buy, would you like to buy, flog, offload, unload, hawk, peddle, pawn,
          cash in, sell off, (I want to|let me) (flog|offload|unload|cash in|trade in), trade in,
          (trade|swap|exchange|turn) ... (for|into) (coins|money|gold|cash),
          I want to (trade|swap|exchange) ... for (coins|money|gold|cash), I have ... for sale,
          I (got|have got) ... to sell, take ... off my hands, pay me for, buy ... of my,
          purchase (my|these), purchase ... (from|off) me, I shall sell, want to buy (my|these),
          I want to get rid of, (I want to|let me) (part with|shift),
          (want|like) to take ... off (me|my hands), give me (coins|money|cash|gold) for,
          get me (coins|money|cash|gold) for, cash out, take ... off me,
          take ... off me for (coin|coins|money|gold|cash)""");

  static final String[] GO =
      PhraseList.of(
          """
          walk, run, head, visit, move, return, hurry, pop, nip, proceed, travel, come to,
          off to, get to, get yourself to, make your way, meet me at, meet me by, meet me in,
          hie, march, dash, scoot, jog, trot, stroll, wander, hop, sprint, hasten, venture,
          journey, hike, climb, mosey, hustle, scurry, toddle, trek, rush, race, report to,
          make for, make haste to, set (off|out), (stop|drop|swing|call) (by|in at), stop at,
          (get|take|haul|drag|betake) yourself, get (down|up) to, get there,
          go (see|find|visit|meet), go to see, pay a visit to, (be off|away) to, off you go to,
          (attend|see|join) me at, meet me, you are (needed|wanted) at, go check (on|out),
          I (need|want) you (up|down|over|) (on|at|by|in), go stand (by|next to|with|beside),
          leg it, hoof it, hightail it, hotfoot it, duck (over|down|into), zip, whizz, bolt,
          shuffle, amble, saunter, waddle, skip (over|down|to), relocate, navigate, advance,
          make (a beeline|tracks), take a (walk|stroll|trip|wander),
          (clear|run|push|shove|toddle|bugger|piss|buzz|head) off to,
          go (and|) (have a look|look|take a look) at, check in at, be at, station yourself at,
          catch me at, rendezvous at, go (talk|speak) to""");

  static final String[] LEAD =
      PhraseList.of(
          """
          guide, escort, take me, bring me to, walk me, get me to, show me,
          show the way, lead the way, show me the way, show me to, lead on, conduct me, steer me,
          usher me, see me to,
          (take|bring|lead) me to (see|meet|visit|find), be my (guide|escort),
          show me how to get, show me where ... is,
          help me (get|find my way) to, I need (a guide|an escort),
          I want to be (taken|led|shown), go first ... to, (bring|get) me there,
          lead me, bring me (down|up) to, get me (down|up) to,
          (run|drop|navigate|march|chaperone) me to, take me to""");

  static final String[] COME =
      PhraseList.of(
          """
          come here, come to me, get here, over here, approach, step closer,
          come (closer|nearer|over|forth|to my side),
          (step|move|get|draw|scoot) (closer|nearer|near|forward),
          (step|move|get) a (little|bit) closer, (step|move|walk|run|hurry|head) here,
          (walk|return|get) to me, come (and|) (see|look at) this, I (need|want) you here,
          come (talk|stand next) to me, (a|) (bit|little) (closer|nearer), closer,
          (step|come|move|walk|head|get) (over|back) this way, step this way,
          come (and|) (stand|sit) (next to|by|beside|near) me,
          come (close|in close|on over|on back|by me), (get|bring) yourself here,
          (run|hurry|head|walk) (up|) to me, join me here, get (closer|close) to me, gather round,
          come (find|meet|see|join|get) me""");

  static final String[] GO_HOME =
      PhraseList.of(
          """
          head home, run home, walk home, return home, get home, hurry home, go to bed,
          go to sleep, go to your house, go to your home, return to your house,
          (go|head|run|walk|return|get|hurry|off|back|be off) (to|in|into) your (own|)
          (house|home|dwelling|cottage|hut|abode|place|bed|hovel|hearth),
          (crawl|scoot|trot|toddle|hie|march|hasten|off|back|be off|head off|go off|run off|make
          your way|take yourself|off you go) home,
          home (with you|you go), off to bed, get to bed, call it a (day|night), home now, home time,
          (go|head|run|walk|return|get|hurry|off|back) to your (own|) (gaff|shack|cabin|family),
          (pop|nip|trudge|wander|shuffle|scurry|mosey|leg it|clear off|bugger off|piss off|buzz
          off|push off|get on|be getting) home,
          turn in, hit the (hay|sack), (get|go get) some sleep""");

  static final String[] WAIT =
      PhraseList.of(
          """
          stay, stay put, stand, stand guard, hang on, hold on, hang around, hold position,
          remain, sit tight, tarry, linger, loiter, bide, abide, await,
          hang (out|about|tight|back|here), stick around, stand (by|still|fast),
          stay (still|behind), hold (still|here|fast),
          hold (your|this|that) (position|ground|spot), park yourself, sit, keep watch,
          (wait|stay|stand) (in|at|on) (this|that|the) spot, stay in place,
          hold (tight|up|the fort|the line), hang (on here|fire|loose), stand (around|pat|watch),
          post up, park it, plant yourself, rest here, take a seat,
          (guard|watch|keep) this (spot|place), stay (back|there|here),
          wait (up|around|out|about), sit (down|still),
          (chill|chill out|pause|idle|camp) (here|there|at|by|for|near)""");

  static final String[] FOLLOW =
      PhraseList.of(
          """
          come with, come along, walk with, go with, stay with, stick with, stay close,
          stick close, keep up, tag along, join, accompany, tail, trail, shadow, go after,
          come after, (come|walk|stay|keep|stick|fall in|get) behind,
          (walk|stay|stick|keep) (beside|near|next to|close to),
          (stay|stick|walk|keep) (by|at) my side, keep (close|pace|up with|me company),
          stay on (my|his|her) (heels|tail), stick to, travel with, this way, come this way,
          after me, fall in, (stay|keep) on me, walk this way, follow (along|behind|after|on),
          (stay|keep) (with|near) us, (stay|keep) on ... (heels|tail), you are coming along,
          you are coming with me""");

  static final String[] EAT =
      PhraseList.of(
          """
          have a meal, have a bite, have lunch, have dinner, have breakfast,
          have something to eat, get something to eat, eat lunch, eat dinner, eat breakfast,
          (have|get|grab|take|eat|find yourself|fix yourself) (a|some|your|)
          (meal|bite|snack|lunch|dinner|supper|breakfast|grub|nourishment),
          (have|get|grab) a bite to eat, (grab|find) something to eat, have some food,
          (get|grab|find) yourself some food,
          get (some food|something) (in|into|inside|down) you,
          (stuff your face|fill your belly|fill your stomach), feed yourself, break your fast,
          dine, tuck in, chow down, take a (lunch|meal) break,
          go (for|to) (lunch|dinner|supper|breakfast),
          time for (lunch|dinner|supper|breakfast|a meal|a bite),
          (have|get|grab) (a|some|your|)
          (feed|tucker|nosh|scran|chow|eats|munch|nibble|sustenance|brunch|vittles|victuals),
          get some (grub|tucker|nosh|scran|lunch|dinner|supper|breakfast) (in|into|inside|down)
          you,
          put (some food|something) in your (belly|stomach),
          (get|grab|fetch|find|make|fix|cook) yourself (a|some)
          (meal|bite|snack|lunch|dinner|supper|breakfast|grub|feed|food),
          (get|grab|make|fix) yourself something to eat, take your (lunch|meal) break,
          eat (up|some food|a bit|your fill|your food), fill (your face|yourself up), get fed,
          refuel, munch, nourish yourself, sate your hunger, (have|get) your tea,
          (get|grab|find) (some food|something to eat) for yourself,
          (get|grab|have) yourself some bread""");

  static final String[] CHALLENGE =
      PhraseList.of(
          """
          play ... against, play ... with""");

  private DeedPhrases() {}
}
