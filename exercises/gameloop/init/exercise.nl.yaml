title: Begin een nieuw spel
task: |
  Schrijf `init()`. De functie geeft de toestand van een nieuw spel terug: een tuple met de status, die `None` is, en een willekeurig geheim getal van 1 tot en met 10.

  De ene aanroep geeft bijvoorbeeld `(None, 8)` terug, en de volgende `(None, 3)`. **Controleren** start 200 spellen en zet de verschillende toestanden die dat oplevert op een rij.
explanation: "`run` roept dit straks één keer aan, met `status, secret = init()`."
hints:
  - Je hebt twee waarden nodig. De ene is altijd hetzelfde, en de andere wordt bij elke aanroep opnieuw gekozen.
  - "`randint(1, 10)` kiest een geheim getal. Wil je twee waarden als tuple teruggeven, zet er dan een komma tussen."
  - Schrijf in de functie `secret = randint(1, 10)`. Geef daarna `None` en `secret` terug, in die volgorde.
mistakes:
  quoted-none: '`"None"` tussen aanhalingstekens is gewoon een stukje tekst. Voor de waarde die “hier is niets” betekent, schrijf je `None` zonder aanhalingstekens.'
  swapped: In een tuple doet de volgorde ertoe. Eerst komt de status, dan het geheime getal.
  eleven: Je geheime getal kan 11 zijn. Anders dan bij `range` doen bij `randint` beide grenzen mee.
  secret-only: "Je geeft alleen het geheime getal terug. De toestand is een tuple van twee waarden: de status en het geheime getal."
phrases:
  200 new games: 200 nieuwe spellen
  Every game has the same secret. Call `randint` inside the function.: Elk spel heeft hetzelfde geheime getal. Roep `randint` binnen de functie aan.
  Use `return` to hand back the state.: Gebruik `return` om de toestand terug te geven.
  A state is a tuple of two values.: Een toestand is een tuple van twee waarden.
  The first value should be `None`.: De eerste waarde moet `None` zijn.
  The secret should be a whole number.: Het geheime getal moet een geheel getal zijn.
  The secret should be from 1 to 10.: Het geheime getal moet een getal van 1 tot en met 10 zijn.
  The secret is never {state[1]}.: Het geheime getal is nooit {state[1]}.
original: fe6ab295a00a86e3
