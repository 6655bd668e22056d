package dev.bestir.towntalk;

/** The ways of asking each question, as {@link PhraseList}s. */
final class QuestionPhrases {
  static final String[] COUNT =
      PhraseList.of(
          """
          has, have, is there, are there, there is, there are, how many, how much, check,
          do you have, got any, any ... left, in stock, any, hold, stock, stocked,
          (out of|low on|short of|short on), (left|stored|remaining|remain|remains|available),
          supply, supplies, enough, doing for, inventory, amount of, number of,
          how many ... (in|at), how much ... (in|at|left), how much ... (is|are) there, got,
          situation, how much ... (stored|got), (run|ran|running) (out|low), sold out, stocks,
          reserves, stores of, levels, level, count of, sitting in""");

  static final String[] TALLY =
      PhraseList.of(
          """
          carrying, I have, I carry, have I, how many ... I, how much ... I have,
          how much ... have I, how (many|much) ... I (got|own|carry|hold|carrying|holding|left),
          how (many|much) ... (on me|in my), how many ... my, (do|have) I (have|got|own), I got,
          I own, am I (carrying|holding), on me, in my, my ... (balance|count|total),
          (count|check) my, what is in my, how (rich|full|heavy) ... my, what is my,
          (in|inside) my (bag|pack|inventory|pocket|pockets|sack), to my name,
          am I (out of|low on), I (still|) have ... left, my ... (situation|stock|supply),
          how (many|much) ... (mine|with me),
          how (many|much) ... (have I|do I have|have I got) (left|),
          how (many|much) ... I ... left""");

  static final String[] PRICE =
      PhraseList.of(
          """
          cost, how much is, how much are, how much for, how much ... cost, worth, expensive,
          cheap, dear, charge, pay, go for, going for, sell for, going rate,
          what ... give me for, how much ... for, do you sell, do you buy, for sale, costs,
          priced, pricey, rate, value, fee, damage, set me back, run me, asking for, ask for,
          want for, take for, get for, pay (me|) for, offer (me|) for, sells for, selling for,
          goes for, (what|how much) ... fetch, how much ... (costs|charge|pay|worth|get),
          how much (to buy|to sell|per|a|an), how (dear|expensive), quote, afford,
          how (many|much) (coins|gold|money) ... (for|cost|per), is ... at (today|now),
          what ... (go|goes|going|sell|sells|selling) for,
          what ... (get|give|pay|offer|want|take|asking|charging) ... for, charging, paying,
          price check, (what|how much) ... (come|comes|add up) to,
          prices, markup, steep, how much ... (buy|sell|sells|be|run)""");

  static final String[] WARES =
      PhraseList.of(
          """
          for sale, what is for sale, anything for sale, what do you sell, do you sell anything,
          what are you selling, what can I buy, what can I sell, what do you buy,
          what do you have, what have you got, what you got, your wares, your goods, your prices,
          the prices, I want to trade, let us trade, want to trade, buy something,
          sell something, what ... (you|one|I) (sell|selling|buy|offer|stock),
          what ... (can buy|can be bought|to sell|to offer|on offer|on sale|in stock|available|for
          selling),
          (what|which) (goods|wares|things|items|stuff|products),
          (anything|something) (to sell|to buy|worth buying|good to buy|I can buy|on offer),
          selling anything, (your|the) (stock|merchandise|inventory|shop|selection), price list,
          what is sold, what ... shops ... (sell|have), what you have, browse,
          what ... you ... sell, what (can|could) ... buy,
          what ... (to buy|be buying|for sale|up for grabs|flogging|peddling|hawking|on the
          menu|on the shelves),
          (got|have) (any|some) (goods|wares|stuff), you (sell|selling) (anything|stuff|things),
          (see|show me) (the goods|what you have), (the|your) menu, anything ... (buy|sale),
          what ... (buy|sold|traded) here, spend my ... on, (any|your) trades,
          what does ... (sell|stock|offer),
          what (kind|kinds|sort) of (stuff|things|goods) ... (get|buy|sell|have)""");

  static final String[] LOCATE =
      PhraseList.of(
          """
          where, where is, where are, where can I, where do I, which way, way to,
          how do I get to, how can I get to, how to get to, directions, how far, far, nearby,
          is there a, is there an, find, seen, have you seen, did you see, looking for,
          is ... around, who sells, who buys, whereabouts (is|are|of),
          where ... (find|found|is|lies|located|live|lives),
          (what|which) (direction|road|path|route), (point|direct) me, (route|road|path) to,
          location, located, how ... (reach|get to), searching for, seek, trying to find,
          know the way, is ... (near|close by|far), nearest, where to (buy|get|find|sell),
          where ... (at|hiding|gone|got to|be), (what|which) (side|end|part) of,
          how (long|many paces|many steps) ... to, is ... (north|south|east|west) of,
          (any|a) (sign|sight) of, spotted, come across, run into,
          does this (town|village|place) have a, anywhere (near|around)""");

  static final String[] WHEREABOUTS =
      PhraseList.of(
          """
          where am I, where are we, what is this place, what place is this, about this town,
          about this village, about this place, what (town|village) is this,
          where (I am|we are), name of this (town|village|place),
          this (town|village|place) called""");

  static final String[] HOURS =
      PhraseList.of(
          """
          open, close, closed, shut, opens, closes, shuts, (opening|closing) (times|time|hours),
          (what time|what hour|when|how late|how long) ... (open|opens|close|closes|shut|shuts),
          in business, trading, still serving, doors, locked, lock up, opened, taking customers,
          shut up shop""");

  static final String[] WHO =
      PhraseList.of(
          """
          who is, who are, do you know, tell me about, what does ... do, who ... (be|is),
          (tell me|know|heard|hear) (of|about), know ... about, (what|anything) about,
          what is ... like, describe, (what|which) ... (job|trade|work|profession|occupation),
          does ... for a living, what (kind|sort) of (man|woman|person), (think|make) of,
          who does, info on, familiar with, (story|deal|lowdown|scoop|dirt) (with|on|of),
          what is ... (story|deal), (ever|you) (met|meet), you know, fill me in on,
          what ... (does|do) (here|around here|all day)""");

  static final String[] TIME =
      PhraseList.of(
          """
          what time, the time, what day, what hour, the hour, the date, how late, is it late,
          is it morning, is it noon, is it evening, is it night, o'clock,
          (which|what) ... (day|hour|time) is it, time of day, (current|right|correct) time,
          time (is it|check|now), hour is it,
          is it ...
          (noon|midday|midnight|morning|afternoon|evening|night|late|early|lunchtime|dark),
          the clock, date, how long (until|till|before) (dark|sunset|nightfall|noon|night|dusk),
          is it ...
          (dusk|dawn|sunset|sundown|nighttime|daytime|bedtime|teatime|dinnertime|suppertime),
          what is ... time, (you got|you have) (a watch|a clock), how early, day of the week,
          time please, (much|any) daylight""");

  static final String[] NAME =
      PhraseList.of(
          """
          your name, who are you, who you are, who might you be, call you, you called,
          introduce yourself, about yourself, talking to, (got|have) a name, (what|which) name,
          you (are|) (called|named), you go by, been introduced, address you,
          (who|whom) ... I (speaking|talking|addressing),
          (whom|who) ... the (pleasure|honour|honor), call yourself, who is this,
          identify yourself, name is what, who ... you be, (your|a) (handle|moniker),
          (get|catch|forgot|forgotten|know) your name, you known, who is you, name again""");

  static final String[] TRADE =
      PhraseList.of(
          """
          what do you do, what you do, your job, your trade, your work, a job, profession,
          occupation, for a living, do you work, what ... work, are you a, are you an,
          are you the, your (craft|living|calling|role|line|business|livelihood|employment),
          (what|which) (craft|trade|job|role|line),
          (earn|make) (your|a) (keep|living|bread|money|coin|crust), line of work, for work,
          you work, (your|for a) job, employed, do all day, you ply, where do you work,
          what ... that you do, you make (money|coin|ends meet),
          your (gig|hustle|career|vocation|day job|function), for a crust,
          do for (money|coin|a job), (what|how) ... (earn|earning), pays (the|your) bills,
          what (kind|sort|type) of ... are you, you some (kind|sort) of,
          (kind|sort|type) of work, you do (here|around here|round here)""");

  static final String[] NEEDS =
      PhraseList.of(
          """
          how are you, how you doing, how are you doing, how have you been, how do you feel,
          you feeling, how is it going, how are things, how is life, how is your day, you ok,
          you okay, you alright, you right, are you well, you hungry, you tired, you sleepy,
          you cold, you warm, you lonely, you bored, you look tired, you look hungry,
          you look cold, do you need, need anything, what is wrong, have you eaten,
          (are you|you are|you feel|you getting|are you getting)
          (hungry|tired|sleepy|cold|warm|lonely|bored|weary|thirsty|exhausted|peckish|starving
          |freezing|chilly|comfortable|unwell|ill|sick|happy|fine|all right),
          you (weary|thirsty|exhausted|peckish|good), you have (hunger|cold|thirst|sleep),
          (feeling|doing) (ok|okay|alright|well), holding up,
          how (fare you|do you fare|you feel|you are feeling|are you keeping),
          (want|wanting) for anything, anything ... you (need|want|lack|require),
          you (lack|lacking|require), you are short of,
          you need (a|some|to) (rest|break|food|sleep), what you need, your needs,
          (the matter|ails you|troubles you|bothering you), everything (ok|okay|alright),
          your (health|mood),
          you (must be|look|seem|sound|are looking) (tired|hungry|cold|knackered|exhausted
          |shattered|weary|starving|freezing|frozen|famished|worn out|sleepy|unwell),
          are you (knackered|shattered|famished|frozen|parched|beat|worn out|wiped|keeping
          well|doing well),
          you knackered, anything ... (need|want|lacking|missing), you (are|) in need,
          anything ... (get|bring) you,
          (get|bring) you anything, how (goes it|you going|are you going|you been|you keeping),
          your (energy|stomach|belly), how ... you (feel|feeling|faring|coping), something wrong,
          you (need|want) (anything|something), had (lunch|breakfast|dinner|anything to eat),
          what is (going on|up|the matter) with you""");

  static final String[] HOME =
      PhraseList.of(
          """
          where do you live, you live, your home, your house, where is your home,
          where is your house, where do you sleep, where are you from,
          (where|which) ... you (live|living|dwell|reside|stay|staying|sleep|lodge),
          you (dwell|reside), (which|what) (house|home|cottage|hut), which ... is yours,
          your (dwelling|abode|cottage|hut|address|residence|place),
          where is your (dwelling|abode|cottage|hut|place), where is home, call home,
          lay your head, you live (nearby|far|around|near),
          (your|where is your) (gaff|digs|crib|pad|shack|cabin|hovel|lodgings|quarters|bed),
          (where|which) ... you (kip|crash|bunk|staying|based|bed down),
          (which|what) ... is your (house|home|place), whereabouts ... you live,
          you (got|have) a (house|home|place), home for you, where ... go (home|at night),
          hang your hat""");

  static final String[] NEWS =
      PhraseList.of(
          """
          any news, the news, rumour, rumor, gossip, what is new, anything new, you heard,
          you have heard, heard anything, hear anything, seen anything, what happened,
          what is happening, what is going, anything ... happen, anything ... happened,
          anything interesting, the latest, who stole, who did, word on the street,
          what is the word, tidings, (some|what) news, rumours, rumors, spill the (tea|beans),
          (any|the) (tea|goss|scoop|drama|scandal|buzz), (catch|fill) me (up|in), up to date,
          (people|folk|folks|everyone|they|villagers) (talking about|saying|say), talk of the,
          what (did|have) I (miss|missed), what ... (happened|happening|going on),
          anything (going on|happening|exciting|juicy|of note), goings on,
          any (word|stories|updates), what word,
          (any|the|some) (goss|dirt|chatter|whispers|happenings|developments|intel|lowdown|craic),
          what is (up|good|cooking|occurring|shaking) (in|around|round|with the),
          (been|is) (happening|going on),
          anything (I should know|I missed|to report|to tell|worth knowing|juicy),
          miss (anything|much), heard (any|much|of late|lately), the grapevine,
          word (around|about|in) (town|the village), something (new|interesting|juicy)""");

  static final String[] OPINION =
      PhraseList.of(
          """
          think of me, think about me, feel about me, you like me, you trust me, you hate me,
          my reputation, are we friends""");

  private QuestionPhrases() {}
}
