// What the player is told beside options and in views, where several places say it or it takes working out.
// No rule depends on any of it.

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
    let parts = ores.filter(|ore| price[ore] > 0).map(|ore| [price[ore], ore].join(" "));
    if wildcard > 0 {
        parts.push(text(`${wildcard} any ore`));
    }
    if parts.is_empty() { text("nothing") } else { parts.join(" + ") }
}

fn fleet_in_words(ships) {
    classes_in(ships).map(|class| [ships.count(|ship| ship.class == class), class].join(" × "))
}

fn colony_hint(planet) {
    clauses([text("colony", planet), hull_in_words(planet)])
}

fn hull_in_words(planet) {
    if planet.hull != () { text(`${planet.hull} lacks ${planet.hull_needs} energy`) }
}

fn works_in_words(planet) {
    let works = buildings.filter(|building| building != "habitat" && planet.built[building] > 0);
    let rows = works.map(|building| {
        let row = [planet.built[building], building].join(" × ");
        if planet.working(building) == 0 { text(`${row} (off)`) } else { row }
    });
    (rows + [hull_in_words(planet)]).join(", ")
}

fn affordable_buildings(player) {
    let possible = buildings.filter(|building| !sites_for(player, building).is_empty());
    possible.filter(|building| can_pay(player, building.price, building.wildcard))
}

fn research_price(player) {
    if player.tech_points > 0 { text("tech_points", 1) } else { text("science", params.tech_cost) }
}

fn research_hint(player, technology) {
    let now = technology.reading(player);
    if technology !in player.open_technologies {
        return text("labelled", technology.text, limit_in_words(now));
    }
    let tech = player.tech;
    tech[technology] += 1;
    let next = player.supposing(#{tech: tech}, |it| technology.reading(it));
    clauses([
        text("labelled", technology.text, [now, limit_in_words(next)].join(" → ")),
        if next == now { text(`held back in this age`) },
        reward_hint(technology, tech[technology]),
    ])
}

fn reward_hint(technology, level) {
    let parts = rewards_at(technology, level).map(|reward| reward_in_words(reward));
    if level in params.advantage_levels {
        parts.push(text("advantage", params.level_advantage));
    }
    if !parts.is_empty() { text(`you gain ${parts} as a reward`) }
}

fn reward_in_words(reward) {
    let parts = reward.ships + [
        if reward.ore.total > 0 { price_in_words(reward.ore, 0) },
        if reward.science > 0 { text("science", reward.science) },
        if reward.tech_points > 0 { text("tech_points", reward.tech_points) },
    ];
    parts.join(", ")
}

fn government_hint(government) {
    clauses([text("colony_count", government.colonies)] + bonuses_of(government))
}

fn bonuses_of(government) {
    if government == () { [] } else { bonuses_of(government.builds_on) + [government.text] }
}

fn destination_hint(player, origin, point) {
    let able = able_to_reach(origin, point);
    let would_settle = is_free_planet(point) && able.some(|ship| ship.class.settles);
    clauses([
        text("segments", able.first().reach.cost_to(point)),
        if able != ready_at(origin) { text(`${classes_in(able)} only`) },
        point_hint(player, point),
        if would_settle && !has_room(player) { text("no_room", player) },
    ])
}

fn point_hint(player, point) {
    clauses([
        if point.owner != () { text(`held by ${point.owner}`) },
        if is_free_planet(point) { [point.type, point.size] },
        if rival_at(player, point) != () { text(`combat with ${fleet_in_words(point.ships)}`) },
    ])
}

fn strength_hint(player, point) {
    let ships = fleet_in_words(fleet_at(player, point));
    text(`${ships} (military ${player.military}, shields ${player.shields})`)
}

fn planned_for(slot, plan) {
    let placements = plan.filter(|placement| placement.slot == slot);
    fleet_in_words(placements.flat_map(|placement| placement.ships)).join(", ")
}

fn squad_hint(squad) {
    text("squad", fleet_in_words(squad.ships), squad.attack, squad.defence_left)
}
