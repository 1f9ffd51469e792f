title: Veilig om over te slaan?
task: "**O** is aan de beurt, en er zijn vier zetten om te proberen. De zoekfunctie heeft de eerste twee geprobeerd. In welk geval kan ze de rest overslaan, en toch zeker weten wat het bord waard is?"
options:
  - id: They are worth 0 and 1.
    text: Ze zijn 0 en 1 waard.
    reason: Een 1 is winst voor X, en dat is wel het laatste wat O wil. O heeft tot nu toe gelijkspel, en een latere zet wint misschien.
  - id: They are worth 0 and 0.
    text: Ze zijn 0 en 0 waard.
    reason: Twee keer gelijkspel zegt niets over de andere zetten. Met een daarvan kan O misschien nog winnen.
  - id: They are worth 1 and -1.
    text: Ze zijn 1 en -1 waard.
    reason: O neemt de laagste waarde, en niets is lager dan -1. Het bord is -1 waard, wat de andere zetten ook opleveren.
  - id: They are worth 1 and 1.
    text: Ze zijn 1 en 1 waard.
    reason: Met allebei verliest O. Des te meer reden om verder te zoeken.
original: 40c8bef9a33fb962
