title: De laatste lucifer
task: |
  Twee spelers delen een hoopje lucifers. Als je aan de beurt bent, pak je er 1, 3 of 4, maar nooit meer dan er liggen. Wie de laatste lucifer pakt, wint.

  Schrijf een programma dat de grootte van het hoopje inleest, van 1 tot en met 20. Het print `win` als de speler die begint de winst kan afdwingen, en anders `lose` (verlies).

  Een hoopje van 2 geeft `lose`: je moet er 1 pakken, en de andere speler pakt de laatste.
explanation: Dat was minimax, met `True` en `False` als waarden. En meteen stoppen bij de eerste winnende zet, dat was snoeien.
hints:
  - Begin met het basisgeval. Als jij aan de beurt bent en het hoopje is leeg, wie heeft dan de laatste lucifer gepakt?
  - Je kunt winnen als minstens één van je zetten een hoopje overlaat waarmee de ander *niet* kan winnen.
  - Loop met een lus door `[1, 3, 4]`. Als `take <= pile and not can_win(pile - take)`, geef je `True` terug. Geef na de lus `False` terug.
mistakes:
  same-player: Na jouw zet is de ander aan de beurt. `can_win(pile - take)` zegt of *die ander* wint, dus je wilt dat het `False` is.
  last-match-loses: Je speelt alsof je verliest als je de laatste lucifer pakt. Een speler mag alles pakken wat er nog ligt. Is het hoopje leeg als jij aan de beurt bent, dan heeft de ander de laatste lucifer gepakt, en heb jij verloren.
  first-move-only: Je beslist al nadat je één zet hebt geprobeerd. Geef `False` pas na de lus terug, als elke zet is mislukt.
original: 0ae41f97962d8173
