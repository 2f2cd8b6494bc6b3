name: {en: Pig, fr: Le Cochon}
about:
  en: Roll to add to your stake, or hold to bank it. A bad roll loses it.
  fr: Lancez pour grossir votre mise, ou arrêtez pour l'encaisser. Un mauvais jet la perd.
players: 2

# Every figure is a param, so that a variant or `--set` can change it.
params:
  goal: 100
  die: d6
  bust: 1
  bot_holds_at: 20

kinds:
  player:
    fields:
      score: integer
      stake: integer

# A turn goes on until an action ends it.
phases:
  turn:
    name: {en: Turn, fr: Jeu}
    each: player

actions:
  roll:
    name: {en: Roll, fr: Lancer}
    phase: turn
    # A player who can win must hold.
    requires: player.score + player.stake < params.goal
    do: |
      let die = roll(params.die);
      if die == params.bust {
          player.stake = 0;
          end_turn();
      } else {
          player.stake += die;
      }
      log("rolled", player, die, player.stake);
  hold:
    name: {en: Hold, fr: Arrêter}
    phase: turn
    # So there is no passing.
    compulsory: true
    do: |
      player.score += player.stake;
      player.stake = 0;
      log("held", player, player.score);
      end_turn();

victories:
  goal:
    name: {en: goal reached, fr: but atteint}
    when: player.score >= params.goal

score: player.score

status:
  en: "Stake {player.stake} · scores {game.seats.map(|p| p.score)}"
  fr: "Mise {player.stake} · scores {game.seats.map(|p| p.score)}"

messages:
  rolled:
    args: [who, die, stake]
    en: "{who} rolls {die}: stake {stake}."
    fr: "{who} fait {die} : mise {stake}."
  held:
    args: [who, score]
    en: "{who} holds at {score}."
    fr: "{who} s'arrête à {score}."

# A bot takes the action that it rates highest; `true` is 1, and `false` is 0.
bots:
  steady:
    rates:
      roll: player.stake < params.bot_holds_at
      hold: 1/2

# The `search` bot looks this far ahead, and takes a lead of this much for a win.
search:
  rounds: 2
  clear_lead: 45
