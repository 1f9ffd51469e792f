title: Vind de kleinste
task: |
  Vul de gaten in. `smallest_from(cards, start)` geeft de **index** terug van de kleinste kaart vanaf index `start`. Zijn er meerdere even klein, dan maakt het niet uit welke. Op `start` ligt altijd een kaart.

  `smallest_from([1, 8, 5, 3, 9], 1)` is 3.
hints:
  - In `best` staat een index. Welke index is de beste als je nog geen andere hebt bekeken?
  - Vergelijk de kaart op `i` met de kaart op `best`, en niet met `best` zelf.
  - In de gaten komen `start`, dan `cards[best]`, en dan `i`.
mistakes:
  from-zero: "`best` begint bij 0, dus een kaart vóór `start` kan winnen. Die kaarten zijn al gesorteerd."
  index-as-card: Je vergelijkt een kaart met `best`, en dat is een index. Vergelijk hem met `cards[best]`.
  beats-first: Je vergelijkt elke kaart met die op `start`. Hij moet de beste tot nu toe verslaan.
original: 0d992a6bcf97c076
