name@f847: Commerce
about@7427: Les joueurs s'achètent de la science avec de l'or.
actions.trade.name@1a43: Acheter de la science
actions.trade.choose.seller.ask@1008: À qui achetez-vous de la science ?
actions.trade.choose.gold.ask@ea5a: Combien d'or proposez-vous ?
actions.trade.choose.gold.refusal@28e4: vous n'avez pas d'or à proposer
actions.trade.choose.science.ask@2fcf: Contre combien de science ?
actions.trade.choose.science.refusal@4b0f: "{seller} n'a pas de science"
questions.accept_trade.ask@f397: Vendre {science} de science à {buyer} pour {gold} d'or ?
"{seller} accepts the offer.": "{seller} accepte l'offre."

actions.trade.text@340f: >-
  avant de percevoir, autant de fois que voulu, proposez à un autre joueur de votre or contre de sa science.
  Il peut refuser.
names.bot_science_price@a8a7: or minimal qu'un robot demande par point de science
