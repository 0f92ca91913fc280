title: Odd <b>World</b> & "co"
carry: 5
enemies: { rat: { at: [3], then: { give: Coin } } }
people: { Ann: { at: 2 } }
markets: [{ at: 4, stock: [Hat] }]
items: { Hat: { cost: 3 } }
locks:
  - { into: 2, from: 1, until: { has: Key } }
  - { into: 2, from: 5 }
  - { into: 3, from: 6 }
  - { into: 6, from: 3 }
  - { into: 4, from: 1 }
  - { into: 1, from: 4, until: {has: Gem} }
exits:
  - { from: 1, to: 9, name: down }
  - { from: 9, to: 1, name: up }
rules:
  - { enter: 6, then: { teleport: 7 } }
