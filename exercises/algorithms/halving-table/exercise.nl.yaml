title: Volg de zoektocht
task: Speel zelf voor computer. Elke rij is één regel die een variabele een waarde geeft. Schrijf die waarde in het vakje.
explanation: Drie keer kijken was genoeg. Elke keer viel de helft van de overgebleven plekken af.
hints:
  - De zeven kaarten liggen op plek 0 tot en met 6. Denk eraan dat `//` naar beneden afrondt.
  - Als de kaart in het midden te klein is, gaat `low` naar de plek erna.
original: cce59ae714278fcd
