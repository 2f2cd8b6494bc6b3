// What the player is told beside each option and in the views. No rule depends on any of it.

fn clauses(parts) {
    parts.join(" · ")
}

fn by_ore(amounts) {
    ores.map(|ore| amounts[ore]).join("/")
}

fn stocks_in_words(player) {
    let stocks = ores.map(|ore| text("stock", ore, player.ore[ore], player.ore_income(ore)));
    stocks.push(text("stock", contests.science, player.science, player.science_income));
    if player.culture + player.culture_income > 0 {
        stocks.push(text("stock", contests.culture, player.culture, player.culture_income));
    }
    clauses(stocks)
}

fn price_in_words(price, wildcard) {
    let parts = ores.filter(|ore| price[ore] > 0).map(|ore| text("so_many", price[ore], ore));
    if wildcard > 0 {
        parts.push(text("any_ore", wildcard));
    }
    if parts.is_empty() { text("nothing") } else { parts.join(" + ") }
}

fn fleet_in_words(ships) {
    classes_in(ships).map(|class| text("times", ships.count(|ship| ship.class == class), class))
}

fn race_hint(race) {
    text("race_hint", race)
}

fn site_hint(planet) {
    text("site_hint", planet)
}

fn settling_hint(player, planet) {
    clauses([
        text("settling_hint", planet, first_habitats(player, planet), colonisation_bonus(player, planet)),
        if is_a_return(player, planet) { text("a_return") },
    ])
}

fn colony_hint(planet) {
    clauses([text("colony_hint", planet), hull_in_words(planet)])
}

fn hull_in_words(planet) {
    if planet.hull != () { text("hull_lacks", planet.hull, planet.hull_needs) }
}

fn hull_hint(planet, class) {
    let player = planet.owner;
    let steps = round_up(player.speed * class.speed);
    clauses([
        hull_in_words(planet) ?? text("hull_hint", class, steps, player.military * class.power),
        if is_a_replacement(player, class) { text("a_replacement") },
    ])
}

fn works_in_words(planet) {
    let rows = buildings.filter(|building| building != "habitat" && planet.built[building] > 0).map(|building| {
        let row = text("times", planet.built[building], building);
        if planet.working(building) == 0 { text("line_is_off", row) } else { row }
    });
    (rows + [hull_in_words(planet)]).join(", ")
}

fn affordable_buildings(player) {
    buildings.filter(|building| !sites_for(player, building).is_empty() && can_pay(player, building.price, building.wildcard))
}

fn building_hint(planet, building) {
    let is_dark = building.needs_line && !planet.lines[building] && planet.spare_energy < params.line_energy;
    clauses([
        price_in_words(building.price, building.wildcard),
        building.text,
        if is_dark { text("no_energy") },
        if planet.built[building] < built_before(planet, building) { text("rebuilt") },
    ])
}

fn research_price(player) {
    if player.tech_points > 0 { text("tech_points", player.tech_points) } else { text("science", params.tech_cost) }
}

fn research_hint(player, technology) {
    if technology !in player.open_technologies {
        return text("at_its_best", technology.text, technology.reading(player));
    }
    let tech = player.tech;
    tech[technology] += 1;
    let next = player.supposing(#{tech: tech}, |it| technology.reading(it));
    let outlook = text("outlook", technology.text, technology.reading(player), next);
    let advantage = if tech[technology] in params.advantage_levels { text("advantage", params.level_advantage) };
    clauses([outlook, advantage] + rewards_at(technology, tech[technology]).flat_map(|reward| reward_parts(reward)))
}

fn reward_parts(reward) {
    reward.ships + [
        if reward.ore.total > 0 { price_in_words(reward.ore, 0) },
        if reward.science > 0 { text("science", reward.science) },
        if reward.tech_points > 0 { text("tech_points", reward.tech_points) },
    ]
}

fn government_hint(government) {
    clauses([text("colony_count", government.colonies)] + bonuses_of(government))
}

fn bonuses_of(government) {
    if government == () { [] } else { bonuses_of(government.builds_on) + [government.text] }
}

fn change_hint(player, government) {
    let lost = player.colonies.len() - government.colonies;
    clauses([
        government_hint(government),
        if costs_the_round(player, government) { text("ends_your_round") },
        if lost > 0 { text("loses_colonies", lost) },
    ])
}

fn age_effects(age) {
    [age.text, if age.tech_points > 0 { text("tech_points", age.tech_points) }].join(", ")
}

fn market_hint() {
    clauses(ores.map(|ore| [ore, game.market_value(ore)].join(" ")))
}

fn rates_in_words(sold) {
    ores.without(sold).map(|bought| text("so_many", exchange_rate(sold, bought), bought))
}

fn destination_hint(player, origin, point) {
    let able = able_to_reach(origin, point);
    clauses([
        text("segments", able.first().reach.cost_to(point)),
        if able != ready_at(origin) { text("only", classes_in(able)) },
        point_hint(player, point),
    ])
}

fn point_hint(player, point) {
    clauses([
        if point.owner != () { text("held_by", point.owner) } else if !point.waypoint { [point.type, point.size] },
        if rival_at(player, point) != () { text("enemies", fleet_in_words(point.ships)) },
    ])
}

fn strength_hint(player, point) {
    text("strength", fleet_in_words(fleet_at(player, point)), player)
}

fn tactic_hint(tactic, role) {
    clauses([text("tactic_hint", tactic, role.initiative + tactic.initiative), tactic.text])
}

fn slot_hint(slot, plan) {
    let ships = plan.filter(|placement| placement.slot == slot).flat_map(|placement| placement.ships);
    clauses([text("slot_hint", slot.rank)] + fleet_in_words(ships))
}

fn squad_hint(squad) {
    text("squad", fleet_in_words(squad.ships), squad.attack, squad.defence_left)
}
