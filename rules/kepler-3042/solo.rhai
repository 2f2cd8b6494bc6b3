fn begin_stage(player) {
    pick_campaign(player);
    player.stage = stages[player.stages_won];
    player.missions = player.campaign.objectives.take(player.stages_won + 1);
    log("stage_begins", player.campaign, player.stage);
    for objective in player.missions {
        log("objective", player, objective);
    }
    found_earth(player);
    grant_bonus_cubes(player);
    pick_starting_levels(player);
    summon_ghost(player);
}

fn pick_campaign(player) {
    let is_under_way = player.campaign != () && player.stages_won < stages.len();
    if !is_under_way || !confirm(player, "carry_on", player.campaign, stages[player.stages_won]) {
        player.campaign = choose(player, "campaign", campaigns);
        player.stages_won = 0;
        player.margin = 0;
    }
}

// Ruling 20: they enlarge the pool, and a retry gets them again.
fn grant_bonus_cubes(player) {
    let count = player.margin / params.points_a_bonus_cube;
    let limits = only(cubes, cubes.energy, count) + only(cubes, cubes.matter, count);
    let extra = share_out(player, "bonus_cubes", count, limits) + player.stage.gift;
    player.pool += extra;
    player.storage += extra;
    produce(player.earth, extra);
}

// It starts with a level wherever the player has none.
fn summon_ghost(player) {
    create("ghost", #{tech: counts(technologies, 1) - player.tech}, ghosts.ghost);
}

// Ruling 22: it puts medals at stake, but takes no cubes.
fn move_ghosts() {
    for ghost in every("ghost") {
        for track in tracks {
            move_marker(ghost, track, params.ghost_steps);
        }
        if game.round in params.ghost_learns_in {
            ghost.tech += counts(technologies, params.ghost_levels);
            log("ghost_learns");
        }
    }
}

// Ruling 21.
fn has_won_stage(player) {
    player.score >= player.stage.target && player.missions.all(|objective| objective.is_met(player))
}

fn end_stage(player) {
    if !has_won_stage(player) {
        return log("stage_lost", player.stage);
    }
    player.stages_won += 1;
    player.margin = player.score - player.stage.target;
    if player.stages_won < stages.len() {
        log("stage_won", player.stage);
    } else {
        log(`You have completed ${player.campaign}.`);
    }
}
