# The printed galaxy. A lane's waypoints are its anchors, and each segment costs 1. x and y only place
# a planet on the map.
board:
  places:
    abyss: {name: Abyss, x: 56.5, y: 33.9}
    autosyx: {name: Autosyx, x: 59.1, y: 78.4}
    eka_a: {name: Eka-A, x: 20.2, y: 96.0}
    eka_b: {name: Eka-B, x: 36.3, y: 36.0}
    ellya: {name: Ellya, x: 63.9, y: 51.6}
    elyion_i: {name: Elyion I, x: 48.8, y: 90.2}
    elyion_ii: {name: Elyion II, x: 96.9, y: 47.1}
    elyion_iii: {name: Elyion III, x: 29.3, y: 57.4}
    elysium: {name: Elysium, x: 20.5, y: 42.0}
    erytma: {name: Erytma, x: 94.0, y: 69.0}
    fresca: {name: Fresca, x: 31.1, y: 82.9}
    gaia: {name: Gaia, x: 51.5, y: 66.3}
    iris: {name: Iris, x: 9.8, y: 58.5}
    lowa_a: {name: Lowa-A, x: 47.0, y: 51.1}
    lowa_b: {name: Lowa-B, x: 82.8, y: 26.2}
    magnus: {name: Magnus, x: 66.9, y: 95.1}
    mecatron: {name: Mecatron, x: 79.9, y: 62.7}
    mollis: {name: Mollis, x: 41.3, y: 80.0}
    sigma: {name: Sigma, x: 70.8, y: 57.6}
    steros: {name: Steros, x: 84.1, y: 46.6}
    terra_1: {name: Terra 1, x: 5.2, y: 80.2}
    terre: {name: Terre, x: 70.9, y: 34.9}
    urans: {name: Urans, x: 20.0, y: 72.0}
    uzai: {name: Uzaï, x: 76.9, y: 77.0}
  lanes:
    abyss-ellya: {waypoints: 2}
    abyss-terre: {waypoints: 1}
    autosyx-gaia: {waypoints: 1}
    autosyx-uzai: {waypoints: 2}
    eka_a-fresca: {waypoints: 1}
    eka_a-urans: {waypoints: 3}
    eka_b-elyion_iii: {waypoints: 2}
    eka_b-lowa_a: {waypoints: 2}
    ellya-gaia: {waypoints: 2}
    elyion_i-fresca: {waypoints: 2}
    elyion_i-magnus: {waypoints: 2}
    elyion_ii-lowa_b: {waypoints: 3}
    elyion_ii-mecatron: {waypoints: 3}
    elyion_iii-mollis: {waypoints: 3}
    elyion_iii-urans: {waypoints: 2}
    elysium-iris: {waypoints: 1}
    erytma-mecatron: {waypoints: 1}
    erytma-uzai: {waypoints: 2}
    gaia-lowa_a: {waypoints: 1}
    gaia-mecatron: {waypoints: 4}
    iris-terra_1: {waypoints: 2}
    iris-urans: {waypoints: 1}
    lowa_b-steros: {waypoints: 2}
    lowa_b-terre: {waypoints: 1}
    magnus-uzai: {waypoints: 2}
    sigma-steros: {waypoints: 2}
