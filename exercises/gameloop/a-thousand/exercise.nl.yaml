title: Eén op de duizend
task: Voor een geheim getal van 1 tot en met 10 heeft de bot nooit meer dan 4 gokken nodig. Stel dat we het spel en de bot instellen op 1 tot en met 1.000. Hoeveel gokken heeft hij dan hoogstens nodig?
explanation: Een miljoen getallen zou maar 20 gokken kosten. Daarom gebruiken computers binair zoeken om dingen op te zoeken.
hints:
  - Hoeveel getallen kunnen er over zijn na één misser? En na twee? Ga zo door.
options:
  - id: 10 guesses
    text: 10 gokken
    reason: "Na elke misser blijft hoogstens de helft over: 500, 250, 125, 62, 31, 15, 7, 3 en dan 1. Na negen missers moet de tiende gok wel raak zijn."
  - id: 40 guesses
    text: 40 gokken
    reason: Het zijn er minder. Blijf 1.000 halveren, en tel hoe snel je bij 1 bent.
  - id: 400 guesses
    text: 400 gokken
    reason: Honderd keer zoveel getallen kost niet honderd keer zoveel gokken. Als het bereik verdubbelt, komt er maar één bij.
  - id: 500 guesses
    text: 500 gokken
    reason: 500 is het aantal getallen dat na de eerste gok over kan zijn. De tweede gok halveert die ook weer.
original: 690423fc0644320f
