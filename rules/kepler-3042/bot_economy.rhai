// How a bot weighs cubes, levels and bonuses. The weights themselves are in bots.yaml.
// A secret objective bears only on the choice of levels and planets: the rest can then be worked out once.

fn highest(numbers) {
    numbers.max_by(|number| number) ?? 0
}

// The first part of an action also decides the turn's bonuses.
fn turn_worth(bot, player, space, worth) {
    if player.has_acted { worth } else { worth + bot.bonuses_worth(player, space) }
}

fn stake(bot, objective) {
    objective.points + if game.is_solo { bot.duty } else { 0 }
}

fn step_worth(bot, player, track) {
    let space = player.track[track];
    let wanting = player.missions.filter(|objective| objective.track[track] > space);
    let share = wanting.sum(|objective| fraction(stake(bot, objective), objective.track[track]));
    if space < game.track_end { bot.step + share } else { 0 }
}

fn level_worth(bot, player, level) {
    let is_last = !levels.some(|other| other.technology == level.technology && other.rank > level.rank);
    let own = bot.research[level] * game.time_left + if is_last { params.mastery_points } else { 0 };
    let duty = player.missions.sum(|objective| level_share(bot, player, level, objective));
    let unlocked = if level.technology == "terraforming" { unlocking_worth(bot, player) } else { 0 };
    own + duty + unlocked + level.steps * bot.step_worth(player, tracks.technological)
}

fn level_share(bot, player, level, objective) {
    let opens_aliens = objective.type?.has_life == true && !player.settles_aliens
        && level.technology == "antimatter_science";
    if level.rank <= objective.levels[level.technology] {
        fraction(stake(bot, objective), max(objective.levels - player.tech, 0).total)
    } else if opens_aliens {
        fraction(stake(bot, objective), bot.delay)
    } else {
        0
    }
}

// What a higher grade would bring closer.
fn unlocking_worth(bot, player) {
    let waiting = player.colonies.filter(|colony| colony.card.grade > player.grade);
    let worth = waiting
        .sum(|colony| fraction(bot.terraforming_worth(colony), colony.card.grade - player.grade));
    worth * bot.thrift * bot.ripeness()
}

fn terraforming_worth(bot, colony) {
    let player = colony.owner;
    let done = hexes_of(player.terraformed);
    let served = player.missions.filter(|it| it.terraformed && furthers(it, done, colony.at));
    let steps = colony.card.type.terraforming * bot.step_worth(player, tracks.colonial);
    colony.card.points + steps + served.sum(|objective| fraction(stake(bot, objective), objective.colonies))
}

// What a stock on this world promises for its own terraforming.
fn terraforming_promise(bot, world, stock) {
    if world.terraformed {
        return 0;
    }
    let lacking = max(world.card.cost - stock, 0).total + max(world.card.grade - world.owner.grade, 0);
    fraction(1, 1 + lacking) * bot.terraforming_worth(world)
}

// The best project that this stock serves. A project counts for more as less is lacking.
fn promise(bot, world, stock) {
    let player = world.owner;
    let studies = player.next_levels
        .map(|level| fraction(1, 1 + max(level.cost - stock, 0).total) * bot.level_worth(player, level));
    max(highest(studies), terraforming_promise(bot, world, stock)) * bot.thrift
}

fn shift_worth(bot, world, change) {
    bot.promise(world, world.cubes + change) - bot.promise(world, world.cubes)
}

fn gain_worth(bot, world, gain) {
    let points = gain.antimatter * params.antimatter_points * (1 - game.time_left);
    if game.rounds_left == 0 {
        return points;
    }
    points + gain.total * bot.cube * bot.ripeness() + shift_worth(bot, world, gain)
}

// What goes back to storage may complete a production.
fn conversion_worth(bot, world, cube, amount) {
    let refill = min(amount, world.owner.lacking[cube]) * bot.cube * bot.ripeness();
    refill + shift_worth(bot, world, only(cubes, cube.becomes, amount) - only(cubes, cube, amount))
}

fn spending_cost(bot, world, cost) {
    let setback = terraforming_promise(bot, world, world.cubes)
        - terraforming_promise(bot, world, world.cubes - cost);
    (cost.total * bot.cube + setback * bot.thrift) * bot.ripeness()
        + cost.antimatter * params.antimatter_points * (1 - game.time_left)
}

fn research_worth(bot, world, level) {
    let secret = if game.is_solo { 0 } else { level_share(bot, world.owner, level, world.owner.secret) };
    bot.level_worth(world.owner, level) + secret - spending_cost(bot, world, level.cost)
}

fn production_worth(bot, player) {
    let unused = player.colonies.without(player.producers_used);
    let gains = unused.map(|it| gain_worth(bot, it, available(player, it.yields)));
    gains.sorted_by(|gain| -gain).take(player.producers).sum()
}

// A colour costs more to burn as fewer of it are left, and more again from a planet.
fn burn_cost(bot, player, cube) {
    let left = player.pool[cube] - player.pit[cube];
    let scarcity = bot.burn * bot.ripeness() * fraction(cube.pool, cubes.energy.pool * left);
    if player.storage[cube] > 0 {
        return scarcity;
    }
    let holders = player.worlds.filter(|world| world.cubes[cube] > 0);
    scarcity - highest(holders.map(|world| gain_worth(bot, world, only(cubes, cube, -1))))
}

fn reward_worth(bot, player, reward) {
    let gain = available(player, reward.gain);
    switch reward.id {
        "ship" => ship_worth(bot, player),
        "sprint" => flight_worth(bot, player, reward.amount),
        "colonial" => bot.step_worth(player, tracks.colonial),
        "technological" => bot.step_worth(player, tracks.technological),
        "asteroid" => gain_worth(bot, player.earth, gain),
        _ => highest(player.worlds.map(|world| gain_worth(bot, world, gain))),
    }
}

fn bonus_worth(bot, player, reward) {
    let left = cubes.filter(|cube| player.pit[cube] < player.pool[cube]);
    let least_loss = highest(left.map(|cube| -bot.burn_cost(player, cube)));
    bot.reward_worth(player, reward) + least_loss * player.bonus_price
}

fn bonuses_worth(bot, player, space) {
    let useful = space.bonuses.filter(|reward| reward.is_of_use(player));
    useful.sum(|reward| max(bonus_worth(bot, player, reward), 0))
}
