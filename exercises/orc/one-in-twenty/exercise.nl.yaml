title: Hoe vaak?
task: De ork zet 30 stappen per seconde. Bij elke stap is er een kans van 1 op 20 dat hij opnieuw een richting kiest. Hoe vaak gebeurt dat in open terrein?
options:
  - id: Exactly once in every 20 steps
    text: Precies één keer per 20 stappen
    reason: Dobbelstenen hebben geen geheugen. Het kan twee keer achter elkaar gebeuren, of 60 stappen lang niet. Een vast aantal zou makkelijk te voorspellen zijn.
  - id: About once in 20 seconds
    text: Ongeveer één keer per 20 seconden
    reason: De kans is er bij elke stap, niet elke seconde, en er gaan 30 stappen in een seconde.
  - id: About three times in two seconds, at uneven gaps
    text: Ongeveer drie keer per twee seconden, met ongelijke tussenpozen
    reason: Twee seconden is 60 stappen, en 1 op de 20 daarvan is 3. Je weet nooit welke stappen het zullen zijn.
  - id: Never, until it hits something
    text: Nooit, tot hij ergens tegenaan botst
    reason: Dat was de oude ork. Met `or` is een geluksgetal genoeg, ook als de stap is gelukt.
original: 5ec59a351147f3d5
