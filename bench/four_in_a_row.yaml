# A benchmark of loops and list indexing: the grid is a list, row by row from the bottom.
name: Four in a row
players: 2
params: {columns: 7, rows: 6, run: 4}

kinds:
  game:
    fields:
      cells: list of integer
      heights: list of integer
  player:
    fields:
      has_run: flag

setup:
  grid:
    first: |
      game.cells = (0..params.columns * params.rows).map(|cell| 0);
      game.heights = (0..params.columns).map(|column| 0);

phases:
  turn: {each: player, turn: one_action}

actions:
  drop:
    phase: turn
    compulsory: true
    choose:
      column: {from: open_columns()}
    do: drop_disc(player, column)

victories:
  run: {when: player.has_run}
  draw: {when: open_columns().is_empty(), winners: []}

script: |
  fn open_columns() {
      let open = [];
      for column in 0..params.columns {
          if game.heights[column] < params.rows {
              open.push(column);
          }
      }
      open
  }

  fn drop_disc(player, column) {
      let row = game.heights[column];
      game.heights[column] += 1;
      game.cells[row * params.columns + column] = player.seat;
      for way in [[1, 0], [0, 1], [1, 1], [1, -1]] {
          let onwards = discs_from(player, column, row, way[0], way[1]);
          let backwards = discs_from(player, column, row, -way[0], -way[1]);
          player.has_run = player.has_run || onwards + 1 + backwards >= params.run;
      }
  }

  fn discs_from(player, column, row, across, up) {
      let discs = 0;
      loop {
          column += across;
          row += up;
          let is_inside = column >= 0 && column < params.columns && row >= 0 && row < params.rows;
          if !is_inside || game.cells[row * params.columns + column] != player.seat {
              return discs;
          }
          discs += 1;
      }
  }
