extends: spacepaper
actions:
  tax:
    phase: resources
    requires: player.goverment == "republic" && player.capital.status != "colny"
    do: |
      colect_income(player);
      log("bankrupt", player);
      log("taxed");
