title: De laatste kamer
task: Alle zeven kamers worden geprint. Welke is de laatste?
explanation: De put (*well*) ligt vlak naast de poort (*gate*). Toch komt ze er via een omweg, door zes tunnels.
hints:
  - Ga vanuit elke kamer naar de eerste buur in zijn lijst die nog niet is gezien. Begin met gate, hall, den.
wrong:
  vault: Die was de laatste toen we in de breedte zochten. Deze ontdekkingsreiziger is er eerder, en loopt door.
  mine: De mijn (*mine*) heeft nog één buur die niet is gezien.
original: d8ffb5556880f693
