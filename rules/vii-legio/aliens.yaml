# The 50 alien cards. Only the Napos is published, and its pile is a guess.
catalogues:
  aliens:
    fields:
      zone: zones
      is_sapiens: {type: flag, default: false, name: Sapiens}
      squads: integer
      # Observation gives `lesson` experience a turn, for `turns` turns.
      lesson: {type: integer, default: 1, name: experience a turn}
      turns: {type: integer, default: 2, name: turns of observation}
      teaches: {type: formula, default: "if entry.is_sapiens { skills.diplomacy } else { skills.capture }"}
      # Each threshold's VP, then the experience that it needs in all (ruling 9).
      points: {type: list of integer, name: VP}
      needs: {type: list of (integer by skills), name: thresholds}

# Ours follow the Napos's rate of 4 VP for 3 experience, rounded, with 1 VP more in zone B and 3 more in X.
aliens:
  napos:
    {name: Napos, zone: a, is_sapiens: true, squads: 3, points: [4, 8],
     needs: [{science: 1, diplomacy: 1, trade: 1}, {science: 2, diplomacy: 2, trade: 2}]}
  velmari:
    {name: Velmari, reconstructed: true, zone: a, is_sapiens: true, squads: 1, points: [3, 5],
     needs: [{diplomacy: 1, trade: 1}, {diplomacy: 2, trade: 2}]}
  oshuun:
    {name: Oshuun, reconstructed: true, zone: a, is_sapiens: true, squads: 1, turns: 1, points: [3, 5],
     needs: [{science: 1, diplomacy: 1}, {science: 2, diplomacy: 2}]}
  tiraleks:
    {name: Tiraleks, reconstructed: true, zone: a, is_sapiens: true, squads: 2, points: [3, 7],
     needs: [{trade: 2}, {science: 1, diplomacy: 1, trade: 3}]}
  brannoks:
    {name: Brannoks, reconstructed: true, zone: a, is_sapiens: true, squads: 2, turns: 1, points: [4, 8],
     needs: [{diplomacy: 2, trade: 1}, {science: 1, diplomacy: 3, trade: 2}]}
  ylleths:
    {name: Ylleths, reconstructed: true, zone: a, is_sapiens: true, squads: 1, points: [3, 7],
     needs: [{science: 1, trade: 1}, {science: 2, diplomacy: 1, trade: 2}]}
  quorri:
    {name: Quorri, reconstructed: true, zone: a, is_sapiens: true, squads: 2, points: [4],
     needs: [{diplomacy: 1, trade: 2}]}
  dassimes:
    {name: Dassimes, reconstructed: true, zone: a, is_sapiens: true, squads: 3, turns: 1, points: [4, 8],
     needs: [{science: 1, diplomacy: 2}, {science: 2, diplomacy: 3, trade: 1}]}
  pelunai:
    {name: Pelunai, reconstructed: true, zone: a, is_sapiens: true, squads: 2, points: [3, 5],
     needs: [{diplomacy: 2}, {science: 1, diplomacy: 2, trade: 1}]}
  skarrels:
    {name: Skarrels, reconstructed: true, zone: a, squads: 1, points: [3, 5],
     needs: [{capture: 2}, {science: 1, capture: 3}]}
  mubbs:
    {name: Mubbs, reconstructed: true, zone: a, squads: 1, turns: 1, points: [3],
     needs: [{science: 1, capture: 1}]}
  glissards:
    {name: Glissards, reconstructed: true, zone: a, squads: 1, points: [3, 5],
     needs: [{science: 1, capture: 1}, {science: 2, capture: 2}]}
  horvaks:
    {name: Horvaks, reconstructed: true, zone: a, squads: 2, points: [4, 8],
     needs: [{trade: 1, capture: 2}, {science: 1, trade: 2, capture: 3}]}
  zinnets:
    {name: Zinnets, reconstructed: true, zone: a, squads: 1, turns: 1, points: [3, 5],
     needs: [{trade: 1, capture: 1}, {trade: 2, capture: 2}]}
  krulgs:
    {name: Krulgs, reconstructed: true, zone: a, squads: 3, points: [4, 8],
     needs: [{science: 1, capture: 2}, {science: 2, capture: 4}]}
  wesspels:
    {name: Wesspels, reconstructed: true, zone: a, squads: 2, turns: 1, points: [4, 7],
     needs: [{science: 2, capture: 1}, {science: 3, capture: 2}]}
  ombrils:
    {name: Ombrils, reconstructed: true, zone: a, squads: 2, points: [4, 8],
     needs: [{science: 1, trade: 1, capture: 1}, {science: 2, trade: 2, capture: 2}]}
  fennoks:
    {name: Fennoks, reconstructed: true, zone: a, squads: 1, points: [3, 5],
     needs: [{science: 2}, {science: 3, capture: 1}]}
  drubals:
    {name: Drubals, reconstructed: true, zone: a, squads: 3, turns: 1, points: [4, 8],
     needs: [{capture: 3}, {science: 1, trade: 1, capture: 4}]}
  ixxits:
    {name: Ixxits, reconstructed: true, zone: a, squads: 2, points: [3, 5],
     needs: [{science: 1, capture: 1}, {science: 1, trade: 1, capture: 2}]}
  lumarres:
    {name: Lumarres, reconstructed: true, zone: a, squads: 1, turns: 1, points: [3, 5],
     needs: [{science: 1, trade: 1}, {science: 2, trade: 1, capture: 1}]}
  torgans:
    {name: Torgans, reconstructed: true, zone: a, squads: 2, points: [4, 8],
     needs: [{trade: 2, capture: 1}, {science: 1, trade: 3, capture: 2}]}
  vrombils:
    {name: Vrombils, reconstructed: true, zone: a, squads: 2, turns: 1, points: [4],
     needs: [{science: 1, capture: 2}]}
  sabulons:
    {name: Sabulons, reconstructed: true, zone: a, squads: 3, points: [4, 9],
     needs: [{science: 2, capture: 1}, {science: 3, trade: 1, capture: 3}]}

  aurelith:
    {name: Aurelith, reconstructed: true, zone: b, is_sapiens: true, squads: 2, points: [5, 9, 13],
     needs: [{science: 1, diplomacy: 1, trade: 1}, {science: 2, diplomacy: 2, trade: 2},
             {science: 3, diplomacy: 3, trade: 3}]}
  cendari:
    {name: Cendari, reconstructed: true, zone: b, is_sapiens: true, squads: 3, points: [6, 10],
     needs: [{diplomacy: 2, trade: 2}, {science: 1, diplomacy: 3, trade: 3}]}
  ekhmars:
    {name: Ekhmars, reconstructed: true, zone: b, is_sapiens: true, squads: 2, turns: 1, points: [5, 9],
     needs: [{science: 1, diplomacy: 2}, {science: 2, diplomacy: 3, trade: 1}]}
  halcyri:
    {name: Halcyri, reconstructed: true, zone: b, is_sapiens: true, squads: 3, points: [5, 10],
     needs: [{science: 2, diplomacy: 1}, {science: 3, diplomacy: 3, trade: 1}]}
  jorrunds:
    {name: Jorrunds, reconstructed: true, zone: b, is_sapiens: true, squads: 4, points: [6, 10, 14],
     needs: [{diplomacy: 1, trade: 3}, {science: 1, diplomacy: 2, trade: 4},
             {science: 2, diplomacy: 3, trade: 5}]}
  kethuls:
    {name: Kethuls, reconstructed: true, zone: b, is_sapiens: true, squads: 2, points: [5, 9],
     needs: [{diplomacy: 1, trade: 2}, {science: 1, diplomacy: 2, trade: 3}]}
  myrrhans:
    {name: Myrrhans, reconstructed: true, zone: b, is_sapiens: true, squads: 3, turns: 1, points: [6, 12],
     needs: [{science: 1, diplomacy: 2, trade: 1}, {science: 2, diplomacy: 4, trade: 2}]}
  nuvaleks:
    {name: Nuvaleks, reconstructed: true, zone: b, is_sapiens: true, squads: 3, points: [5, 9, 13],
     needs: [{diplomacy: 3}, {science: 1, diplomacy: 4, trade: 1},
             {science: 2, diplomacy: 5, trade: 2}]}
  orsovi:
    {name: Orsovi, reconstructed: true, zone: b, is_sapiens: true, squads: 2, turns: 1, points: [5, 9],
     needs: [{science: 2, trade: 1}, {science: 3, diplomacy: 1, trade: 2}]}
  phaedrons:
    {name: Phaedrons, reconstructed: true, zone: b, is_sapiens: true, squads: 4, points: [6, 12],
     needs: [{science: 2, diplomacy: 2}, {science: 3, diplomacy: 3, trade: 2}]}
  rhessai:
    {name: Rhessai, reconstructed: true, zone: b, is_sapiens: true, squads: 3, points: [6, 12],
     needs: [{science: 1, diplomacy: 1, trade: 1, capture: 1},
             {science: 2, diplomacy: 2, trade: 2, capture: 2}]}
  sulvenni:
    {name: Sulvenni, reconstructed: true, zone: b, is_sapiens: true, squads: 2, points: [5, 9],
     needs: [{diplomacy: 2, trade: 1}, {diplomacy: 3, trade: 3}]}
  ulmathi:
    {name: Ulmathi, reconstructed: true, zone: b, is_sapiens: true, squads: 3, turns: 1, points: [6, 10],
     needs: [{science: 1, diplomacy: 1, trade: 2}, {science: 2, diplomacy: 2, trade: 3}]}
  xandrils:
    {name: Xandrils, reconstructed: true, zone: b, is_sapiens: true, squads: 4, points: [6, 10, 14],
     needs: [{science: 2, diplomacy: 1, trade: 1}, {science: 3, diplomacy: 2, trade: 2},
             {science: 4, diplomacy: 3, trade: 3}]}
  baragosts:
    {name: Baragosts, reconstructed: true, zone: b, squads: 3, points: [6, 10],
     needs: [{science: 1, capture: 3}, {science: 2, trade: 1, capture: 4}]}
  chitterns:
    {name: Chitterns, reconstructed: true, zone: b, squads: 2, turns: 1, points: [5, 9],
     needs: [{trade: 1, capture: 2}, {science: 1, trade: 2, capture: 3}]}
  gorlaths:
    {name: Gorlaths, reconstructed: true, zone: b, squads: 4, points: [6, 9, 13],
     needs: [{science: 1, capture: 3}, {science: 2, capture: 4},
             {science: 3, trade: 1, capture: 5}]}
  ipsilarks:
    {name: Ipsilarks, reconstructed: true, zone: b, squads: 2, points: [5, 9],
     needs: [{science: 2, capture: 1}, {science: 3, capture: 3}]}
  morrufs:
    {name: Morrufs, reconstructed: true, zone: b, squads: 3, turns: 1, points: [6, 10],
     needs: [{science: 1, trade: 1, capture: 2}, {science: 2, trade: 2, capture: 3}]}
  thessaks:
    {name: Thessaks, reconstructed: true, zone: b, squads: 3, points: [6, 10],
     needs: [{science: 2, capture: 2}, {science: 3, trade: 1, capture: 3}]}
  zorbaks:
    {name: Zorbaks, reconstructed: true, zone: b, squads: 2, points: [5, 10],
     needs: [{trade: 2, capture: 1}, {science: 1, trade: 3, capture: 3}]}

  # Ruling 38: each opens with a small threshold, or five contacts here would always bring the goal first.
  aionides:
    {name: Aionides, reconstructed: true, zone: x, is_sapiens: true, squads: 3, points: [4, 10, 18],
     needs: [{diplomacy: 1}, {science: 2, diplomacy: 2, trade: 1},
             {science: 4, diplomacy: 4, trade: 3}]}
  vaelorn:
    {name: Vaelorn, reconstructed: true, zone: x, is_sapiens: true, squads: 4, turns: 1, points: [4, 10, 19],
     needs: [{trade: 1}, {science: 1, diplomacy: 2, trade: 2},
             {science: 3, diplomacy: 4, trade: 5}]}
  noctarchs:
    {name: Noctarchs, reconstructed: true, zone: x, is_sapiens: true, squads: 3, points: [4, 11, 16],
     needs: [{science: 1}, {science: 2, diplomacy: 1, trade: 2, capture: 1},
             {science: 3, diplomacy: 2, trade: 3, capture: 2}]}
  umbrakhs:
    {name: Umbrakhs, reconstructed: true, zone: x, squads: 4, points: [4, 10, 18],
     needs: [{capture: 1}, {science: 2, capture: 3},
             {science: 4, trade: 2, capture: 5}]}
  ourobans:
    {name: Ourobans, reconstructed: true, zone: x, squads: 3, turns: 1, points: [4, 11, 16],
     needs: [{capture: 1}, {science: 2, trade: 1, capture: 3},
             {science: 4, trade: 2, capture: 4}]}
