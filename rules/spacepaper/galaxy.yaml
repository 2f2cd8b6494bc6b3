# The printed galaxy. A lane's waypoints are its dots, so crossing it costs one step more than it has
# dots (ruling 3). x and y only place a system on the map.
board:
  places:
    tri_beta3: {name: 3Béta-3, x: 21.0, y: 94.2}
    beta3: {name: Béta3, x: 52.6, y: 29.5}
    df579: {name: DF-579, x: 19.8, y: 62.5}
    ft22: {name: FT22, x: 38.0, y: 60.1}
    hoi2: {name: Hoi2, x: 80.5, y: 62.6}
    ispi21: {name: iS-PI21, x: 20.9, y: 82.0}
    isa20: {name: ISA20, x: 36.5, y: 93.9}
    isis2: {name: Isis 2, x: 67.0, y: 48.8}
    koi2: {name: Koi2, x: 78.6, y: 76.0}
    mop2: {name: Mop 2, x: 81.0, y: 96.5}
    mp202: {name: MP202, x: 70.7, y: 40.0}
    myst2: {name: Myst 2, x: 65.5, y: 62.3}
    ne555: {name: NE555, x: 27.2, y: 73.7}
    olho2: {name: Olho 2, x: 53.7, y: 83.1}
    omega: {name: Oméga, x: 55.9, y: 58.6}
    pino2: {name: Pino2, x: 81.8, y: 45.2}
    rallag: {name: RallaG, x: 64.5, y: 83.2}
    rm252: {name: RM252, x: 31.9, y: 36.2}
    rs22: {name: RS22, x: 17.1, y: 31.5}
    rt20: {name: RT-20, x: 44.3, y: 44.0}
    sn22: {name: sN22, x: 53.4, y: 39.7}
    t21m: {name: T-21m, x: 23.0, y: 47.5}
    vgh20: {name: VGH20, x: 43.3, y: 87.8}
    virgo0: {name: Virgo 0, x: 44.7, y: 65.0}
  lanes:
    tri_beta3-ispi21: {waypoints: 1}
    beta3-sn22: {waypoints: 1}
    df579-ft22: {waypoints: 5}
    df579-t21m: {waypoints: 2}
    ft22-ne555: {waypoints: 4}
    ft22-rt20: {waypoints: 3}
    ft22-virgo0: {waypoints: 0}
    hoi2-koi2: {waypoints: 1}
    hoi2-pino2: {waypoints: 2}
    ispi21-isa20: {waypoints: 4}
    ispi21-ne555: {waypoints: 1}
    isa20-ne555: {waypoints: 4}
    isa20-vgh20: {waypoints: 1}
    isis2-mp202: {waypoints: 1}
    isis2-sn22: {waypoints: 3}
    koi2-mop2: {waypoints: 3}
    koi2-rallag: {waypoints: 3}
    mop2-rallag: {waypoints: 4}
    mp202-pino2: {waypoints: 2}
    myst2-omega: {waypoints: 1}
    myst2-rallag: {waypoints: 3}
    olho2-omega: {waypoints: 3}
    olho2-vgh20: {waypoints: 2}
    omega-rt20: {waypoints: 4}
    rm252-t21m: {waypoints: 2}
    rs22-t21m: {waypoints: 2}
    rt20-sn22: {waypoints: 2}
    vgh20-virgo0: {waypoints: 3}
    beta3-olho2: {wraps: true}
    df579-koi2: {wraps: true}
    pino2-rs22: {wraps: true}
