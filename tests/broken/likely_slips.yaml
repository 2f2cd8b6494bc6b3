extends: spacepaper
leaders:
  financer: {effects: {gold_income: {add: 3}}}
  miser: {effects: {gold_income: +2, science: {add: 2}}}
board:
  places: {sol: {}, vega: {}}
  lanes: {sol-vega: 2}
