cliche-rules-1-title = The basics
cliche-rules-1 =
    ⚔️ <b>Fighters and rounds</b>
    <i>🏠 marks our additions to the original rules, to the end of the paragraph or bracket.</i>

    A cliché is a way of fighting, measured in d6. 🏠 There are four: the light, medium and heavy styles, and ranged combat. A new fighter spreads 10 dice over them, up to 4 in one, and 5 points over the attributes, up to 3 in one. Agility helps the light style, Endurance the medium, Strength the heavy. Luck starts at 1 and adds to every roll.

    <b>A pool</b> is cliché + attribute + luck + the equipment and statuses that the GM gives. The dice are summed. 🏠 A pool is never under one die, a tie is rolled again, and you may change style between rounds.

    <b>Damage.</b> The loser drops one die of the cliché in use, and one more for each full 10 of the difference. At 0 the fighter is out. 🏠 Whatever its other clichés hold, it cannot fight until that cliché recovers.

    <b>A lethal blow</b> is a total at least twice the loser's. It takes luck or a life. 🏠 It strikes one fighter, or a whole group of monsters. A fighter with luck loses a point of it and takes ordinary damage.

    <b>Those put out</b> are killed by monsters, 🏠 unless the party goes on to win. A fighter whose player is absent never dies: the GM decides. Death can be turned off in /settings.

    🏠 Everyone answers a round at once, usually with one press of “Fight on”. “My move” shows the pool and chance of a change of style or group. A stance can answer for you, unless you have a chance of 1% or more to fall: /orders. A hundred rounds with no winner are a draw.
cliche-rules-2-title = Monsters
cliche-rules-2 =
    👹 <b>Against monsters</b>

    The enemy l(4)/m(6)/h(3) rolls 4 dice against the light style, 6 against the medium and 3 against the heavy. Pick one in /battle or type your own: <code>/battle 4/6/3</code>, with a plus between packs. 🏠 Damage comes off all three numbers. The enemy is beaten when the one in use reaches 0; the others stop at 1.

    <b>The split.</b> The players (🏠 whoever began the battle decides) or the GM split the enemy into groups of the same total strength, each a skirmish of its own. 🏠 There are no more groups than fighters, or than the enemy's smallest number. The bot suggests a line-up, which is free to change in the first round. A group that nobody holds joins the weakest one engaged.

    <b>A skirmish.</b> Allies sum their rolls. If they lose, the lowest average die takes the damage (🏠 a tie goes by lot), or everyone does if the GM says so.

    <b>Cover.</b> An ally may take double the damage in your place, and your cliché then doubles for the next round. 🏠 A lethal blow passes to the ally too. Your stance in /orders says whether the bot offers this. Of several volunteers, the one with the most dice covers.

    <b>Changing skirmish</b> costs one die on the next roll, or sitting the round out. 🏠 You cannot sit out where nobody else is. Once your own enemy is beaten, you move for nothing.

    <b>Off style.</b> In a skirmish of a neighbouring style your pool is halved and your damage doubled. Between light and heavy it is a third and triple. 🏠 A skirmish keeps its style while anyone in it does.

    🏠 <b>A retreat</b> needs everyone who is standing and present. There is one last round, with ordinary damage to players only. It is not a win.
cliche-rules-3-title = Shooters
cliche-rules-3 =
    🏹 <b>Shooters</b>

    A shooter's pool is the ranged cliché + luck (🏠) + Agility and Endurance, each times a multiplier that depends on the enemy. 🏠 These are usually ×1 and ×0; the first round's card shows them.

    <b>Support.</b> A shooter adds its roll to any skirmish whose enemy it can see. 🏠 It takes no damage there, and changes target for nothing. A hidden enemy 🌫 cannot be seen; the GM may hide one too.

    <b>While the enemy runs.</b> Against a group that no ally holds, a shooter has a few rounds in which losing costs nothing, by the enemy's distance and speed. 🏠 It is the one over the other, rounded up, and usually 2. The enemy rolls its medium number, and shooters sum their rolls. There are no such rounds after melee, or against a hidden enemy.

    <b>Point-blank.</b> After that the rounds are ordinary, and shooting has a penalty. 🏠 It usually leaves half the pool. You may put the bow down and take up a style.

    🏠 In a retreat, a shooter out of reach leaves without a roll.
cliche-rules-4-title = Other players
cliche-rules-4 =
    🤺 <b>Against players</b>

    🏠 The stakes are named first: harmless sparring, in earnest, or to the death. A lethal blow kills only in the last, and otherwise puts its victim out. A battle seats up to 8, and the bot can play any opponent.

    🏠 <b>How far it goes.</b> Unless it is to the death, the host picks: to first blood, to half, or to the end. A wounded fighter backs off after the round, at any wound or at half the dice of the cliché in use. It is at nobody's mercy, and a leader who backs off has not fallen.

    <b>One on one</b>, each rolls a full pool and the lower takes damage. 🏠 No style has an edge.

    <b>Teams.</b> The leader counts every die, and helpers only their sixes. 🏠 Whoever takes the lead has it, or else the largest pool does. With more than two sides, each loser takes damage by its own margin to the best.

    <b>Who is hit.</b> A volunteer takes double; with none, each rolls 1d6. 🏠 A volunteer doubles the leader's cliché for the next round; your stance in /orders says whether you volunteer. In a roll-off, the lowest is hit.

    <b>The leader's fall</b> costs the team 1d6 damage. 🏠 It goes a point at a time to whoever has the most dice left, at most once a round. Then the team has a new leader.

    <b>The losers' fate</b> is the winner's choice: 🏠 spare, capture or kill. One who yielded cannot be killed. Capture is marked on the sheet until its player ends it in /rest or fights in earnest again; the rest is up to your story.
cliche-rules-5-title = Rest
cliche-rules-5 =
    🏕 <b>Rest</b>

    A night gives back 2 cliché dice. 🏠 They go first to a cliché at 0, then to the one that has lost most. Nights spent in a battle count once it is over.

    <b>The watch.</b> A fighter whose watch is kept by another regains 3 dice, and the watcher 1. 🏠 Take a watch in /rest, for one night and one friend.

    <b>Medicine</b> gives dice back if it suits the wound. 🏠 The GM hands it out, and you take it outside a battle, in /rest. A new fighter has two bandages, worth a die each.

    🏠 <b>Luck</b> lost in a fight to the death returns at a point every three nights, which /settings can change. After any other fight it returns at once.
