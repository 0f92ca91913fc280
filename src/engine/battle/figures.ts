/** Every coefficient of party battles, growth and trade. A world may change any of them. */
export const FIGURES = {
  attack: 0.35,
  spell: 0.9,
  spellDexterity: 10000,
  monsterAttack: 0.25,
  soak: 1000,
  heroDodge: 0.0005,
  monsterDodge: 0.005,
  dodgeCap: 0.6,
  spellCut: 0.1,
  regain: 0.1,
  run: 0.5,
  encounter: 0.3,
  heroHp: 100,
  monsterHp: 100,
  experience: 2,
  gold: 100,
  levelCost: 10,
  mpGrowth: 0.1,
  skillGrowth: 0.05,
  favouredGrowth: 0.1,
  resale: 0.5,
  stock: 4,
};

export type Figures = Readonly<typeof FIGURES>;
