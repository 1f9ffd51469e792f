title: Snel winnen, langzaam verliezen
task: |
  Schrijf `quickest(board)`. Net als `minimax` geeft de functie een beste zet terug, of `None` als het spel is afgelopen. Maar nu telt de tijd mee.

  Een speler die de winst kan afdwingen, moet in zo weinig mogelijk zetten winnen. Een speler die zeker gaat verliezen, moet het zo lang mogelijk volhouden. Ga ervan uit dat de tegenstander ook zo speelt. Zijn zetten dan nog even goed, dan maakt het niet uit welke je kiest.

  De borden hebben hoogstens vijf lege vakjes.
explanation: Eén verandering in de scores gaf de speler beide gewoontes. Wil je tegen hem spelen? Kopieer dan je functies naar het spel, en roep `quickest` aan in `computer_turn`.
hints:
  - Het zoeken kan blijven zoals het is. Verander wat een uitgespeeld bord waard is, in een nieuwe versie van `value`.
  - Bij een vroege winst blijven er meer vakjes leeg. Maak die meer waard dan een late winst, voor O net zo goed als voor X.
  - Geef een uitgespeeld bord de score `utility(board) * (len(actions(board)) + 1)`. Waarom is de `+ 1` nodig?
mistakes:
  plain-minimax: Je zetten verpesten de uitslag nooit, maar langzaam winnen scoort nog evenveel als snel winnen. Laat de score afhangen van wanneer het potje afloopt.
  no-plus-one: Bij winst op het allerlaatste vakje blijven er geen lege vakjes over. Die geef je dus dezelfde score als gelijkspel. Tel er 1 bij op voordat je vermenigvuldigt.
  wins-at-once: Je pakt winst in één zet, en dat is een goed begin. Maar een speler die verliest, moet het ook zo lang mogelijk volhouden.
phrases:
  a win for {mark} in {turns} moves: winst voor {mark} in {turns} zetten
  That leads to {ending(yours, board)}, but `{expected}` leads to {ending(best, board)}.: Dat leidt tot {ending(yours, board)}, maar `{expected}` leidt tot {ending(best, board)}.
  a draw: gelijkspel
  a win for {mark} at once: directe winst voor {mark}
  The game is over, so return `None`.: Het spel is afgelopen, dus geef `None` terug.
  The game is not over, so return a move.: Het spel is nog niet afgelopen, dus geef een zet terug.
  Return a move, as a tuple `(i, j)`.: Geef een zet terug, als tuple `(i, j)`.
  That is not one of the empty cells.: Dat is niet een van de lege vakjes.
original: 183fafaba5a66c0d
