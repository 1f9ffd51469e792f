title: De derde samenvoeging
task: De kaarten zijn `[7, 2, 9, 4, 6, 1, 8, 3]`. De eerste samenvoeging geeft `[2, 7]`, en de tweede geeft `[4, 9]`. Wat geeft de derde?
explanation: De aanroep voor `[7, 2, 9, 4]` heeft nu allebei zijn helften, en voegt ze dus samen. De andere vier kaarten zijn nog niet aangeraakt.
hints:
  - Een aanroep sorteert zijn linkerhelft helemaal, voordat hij aan zijn rechterhelft begint.
wrong:
  "[1, 6]": Dat is de vierde. De eerste helft is klaar voordat de tweede begint.
  "[2, 7, 4, 9]": Samenvoegen is meer dan de lijsten aan elkaar plakken. Van de twee voorste kaarten wordt steeds de kleinste gepakt.
original: a0100f23dede7a49
