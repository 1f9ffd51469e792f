title: Welke steen?
task: |
  Schrijf `tile(previous, current)`. De functie geeft het teken terug dat een speler legt als die een vakje binnenkomt in richting `previous`, en het verlaat in richting `current`.

  `LAYING` staat voor je klaar. Als de speler omkeert, mag je teruggeven wat je wilt.
hints:
  - Je hebt helemaal geen `if` nodig. Maak van de twee richtingen één getal.
  - Elke `previous` heeft een rij van vier tekens, en `current` telt verder in die rij.
  - Reken `code = previous * 4 + current` uit. Geef daarna het teken terug dat in `LAYING` op die index staat.
mistakes:
  added: Als je de richtingen optelt, krijgen verschillende bochten dezelfde code. 0 + 2 en 1 + 1 zijn allebei 2. Vermenigvuldig `previous` eerst met 4.
  code-only: Dat is de code. Gebruik die als index in `LAYING` om het teken te krijgen.
  times-three: De richtingen lopen tot en met 3, maar het zijn er vier. Elke rij van de tabel is 4 lang.
  no-corners: Rechte stukken werken, maar in een bocht hoort een schuine streep. Die staan ook in de tabel.
original: 0ca2225d41afb50f
