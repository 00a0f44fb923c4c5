journey-region-jungle = La Selva

journey-two-dice = Dos dados
journey-two-dice-about = Elige uno de tus dos dados, y recuerda que un paso corto suele ser mejor que una trampa.
journey-two-dice-feat = Gana sin caer en una trampa

journey-stepping-stones = De piedra en piedra
journey-stepping-stones-about = Entre Avances y Retiradas, el dado más bajo a menudo llega más lejos.
journey-stepping-stones-feat = Escóndete a propósito con un 6 y gana igualmente

journey-shortcut = El atajo
journey-shortcut-about = El túnel va en ambos sentidos, así que apunta a la primera boca y salta la segunda.
journey-shortcut-feat = Gana sin elegir el atajo

journey-decoy = El señuelo
journey-decoy-about = Tu Señuelo te hace avanzar 3 en lugar de los dados, así que guárdalo para una mala tirada.
journey-decoy-feat = Sube al Choppa con tu Señuelo

journey-the-swamp = El pantano
journey-the-swamp-about = Ningún dado salva este barro, pero el Descanso te hace avanzar 9 en tu próximo turno.
journey-the-swamp-feat = Gana sin caer en una trampa

journey-soft-landing = Aterrizaje suave
journey-soft-landing-about = Aquí hay que caer justo en el Choppa, y tu Señuelo es un 3 seguro.
journey-soft-landing-feat = Gana sin jugar tu carta

journey-region-hunt = La Cacería

journey-friendly-fire = Fuego amigo
journey-friendly-fire-about = El Fuego de cobertura te adelanta 5 a ti y 2 a Rusty, así que espera a que no sea un favor.
journey-friendly-fire-feat = Manda a Rusty a una trampa con tu carta y gana

journey-down-the-hole = Al agujero
journey-down-the-hole-about = Tu Granada hace retroceder 2 a Bumper, y duele más justo después de la segunda boca del túnel.
journey-down-the-hole-feat = Haz que Bumper vuelva por el túnel con tu Granada y gana

journey-predator = El Depredador
journey-predator-about = El Depredador avanza 3 casillas por ronda, y tu Granada le quita un turno a un rival.
journey-predator-feat = Gana después de que el Depredador atrape a un rival

journey-full-pockets = Bolsillos llenos
journey-full-pockets-about = Cada carta que juegas se repone, así que no hay mucho motivo para guardarla.
journey-full-pockets-feat = Juega 3 cartas y gana

journey-last-call = Última llamada
journey-last-call-about = La última ronda se juega entera, y gana quien suba con más pasos de sobra.
journey-last-call-feat = Gana con 3 pasos de sobra o más

journey-to-da-choppa = Get to da Choppa!
journey-to-da-choppa-about = El Depredador llega en dos rondas, y tienes una Granada para tus dos mejores rivales.
journey-to-da-choppa-feat = Manda a un rival a una trampa con tu Granada y gana
