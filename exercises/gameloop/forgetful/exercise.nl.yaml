title: Het vergeetachtige spel
task: |
  Een vriend typt een geheim getal, en jij mag drie keer raden. Na elke gok moet het programma de nieuwe status printen, zoals `lower`. Maar het print altijd `None`. Herstel het programma.

  Het gebruikt de gewone `update` van de vorige pagina. Die staat al voor je klaar.
explanation: Een aanroep van `update` rekent de volgende toestand alleen uit. Pas door de `=` gaat het spel verder.
hints:
  - Loop het stap voor stap door. Verandert `status` ooit?
  - "`update` rekent de volgende toestand uit en geeft die terug. Wat gebeurt er met die returnwaarde?"
  - Sla beide delen op, door `status, secret =` voor de aanroep te zetten.
mistakes:
  one-name: "`update` geeft een tuple van twee waarden terug, en jij hebt de hele tuple in `status` opgeslagen. Zet links van de `=` twee namen."
  swapped: De namen aan de linkerkant worden op volgorde gevuld. `update` geeft eerst de status terug en dan het geheime getal.
original: b91f1a695db37021
