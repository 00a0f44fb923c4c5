journey-region-grasslands = Las Praderas

journey-first-grass = Primer pasto
journey-first-grass-about = Pasta en los dos 🌿 y luego cae justo en 🏁.
journey-first-grass-feat = Empuja a Ticktock hacia atrás dos veces y gana

journey-turn-back = Media vuelta
journey-turn-back-about = Casi has llegado, pero te saltaste un 🌿 y debes volver por él.
journey-turn-back-feat = Gana sin elegir empujar

journey-green-patch = El rincón verde
journey-green-patch-about = Quédate cerca de los tres 🌿 y casi cualquier carta te dará de comer.
journey-green-patch-feat = Pasta los tres 🌿 de izquierda a derecha y gana

journey-keep-away = Ni un bocado
journey-keep-away-about = Turbo se saltó un 🌿 y debe volver, así que empuja cada vez que se acerque.
journey-keep-away-feat = Gana por 5 casillas o más

journey-last-bite = El último bocado
journey-last-bite-about = El segundo 🌿 crece junto a 🏁, y sin él nadie termina.
journey-last-bite-feat = Empuja a Turbo hacia delante 3 veces y gana

journey-long-meadow = El prado largo
journey-long-meadow-about = Aquí no bastan dos puntos, porque debes pastar los cuatro 🌿.
journey-long-meadow-feat = Gana por una sola casilla

journey-region-rivers = Los Ríos

journey-first-river = El primer río
journey-first-river-about = Empuja a Jackpot al 🌊 y moverás dos veces seguidas.
journey-first-river-feat = Empuja a Jackpot al 🌊 dos veces y gana

journey-splash = ¡Al agua!
journey-splash-about = A quien espera justo antes de un 🌊 lo pueden empujar, así que no te entretengas.
journey-splash-feat = Gana sin mojarte

journey-riverbank = La orilla
journey-riverbank-about = Todo el 🌿 crece en la orilla, a un empujón del 🌊.
journey-riverbank-feat = Gana sin elegir empujar a Rusty al 🌊

journey-far-bank = La otra orilla
journey-far-bank-about = También hay que pastar el 🌿 tras el río, y un empujón puede hacer que Rusty se lo salte.
journey-far-bank-feat = Gana sin elegir empujar a Rusty hacia atrás

journey-no-way-back = Sin vuelta atrás
journey-no-way-back-about = Rusty ya dejó atrás el primer 🌊, así que el segundo es tu ocasión de remontar.
journey-no-way-back-feat = Gana antes de que Rusty cruce el segundo 🌊

journey-delta = El delta
journey-delta-about = Te esperan tres 🌊, y Bumper no puede hacerte volver por uno que ya cruzaste.
journey-delta-feat = Salta a un 🌊 a propósito y gana igualmente

journey-region-wilds = Tierras Salvajes

journey-thorns = Espinas
journey-thorns-about = El 🌿 te da los puntos justos, y un ⭐ puede quitarte uno.
journey-thorns-feat = Gana sin elegir caer en un ⭐ sin usar

journey-bad-gift = Regalo envenenado
journey-bad-gift-about = A Bumper no le sobra ningún punto, así que un empujón a un ⭐ puede doler más que uno hacia atrás.
journey-bad-gift-feat = Empuja a Bumper a un ⭐ sin usar dos veces y gana

journey-hungry = Con hambre
journey-hungry-about = A los dos les falta un punto, y esta vez solo un ⭐ puede darlo.
journey-hungry-feat = Gana sin elegir retroceder

journey-the-rains = Las lluvias
journey-the-rains-about = No tienes puntos, pero pasta el último 🌿 y las lluvias lo harán crecer de nuevo.
journey-the-rains-feat = Gana sin elegir caer en un ⭐ sin usar

journey-feast = El festín
journey-feast-about = Aquí sobra el 🌿, así que por una vez puedes arriesgarte con un ⭐.
journey-feast-feat = Pisa los dos ⭐ por tu cuenta y gana

journey-crocodile-creek = Río de cocodrilos
journey-crocodile-creek-about = Si pierdes un punto entre los dos 🌊, te quedas en el coto de caza de Byte.
journey-crocodile-creek-feat = Empuja a Byte a un 🌊 3 veces y gana

journey-region-night = La Noche

journey-dusk = El ocaso
journey-dusk-about = No hace falta llegar a 🏁, porque gana quien vaya delante al anochecer.
journey-dusk-feat = Gana sin elegir empujar a Memo hacia atrás

journey-by-a-whisker = Por un pelo
journey-by-a-whisker-about = Apenas hay tiempo de cruzar, y en caso de empate gana quien tenga más puntos.
journey-by-a-whisker-feat = Gana por una casilla como mucho

journey-hold-the-lead = Mantén la ventaja
journey-hold-the-lead-about = Vas delante a falta de 16 turnos, y cada 🌊 que cruces asegura tu ventaja.
journey-hold-the-lead-feat = Cruza dos 🌊 más y gana

journey-home-by-dark = A casa con luz
journey-home-by-dark-about = Este recorrido es corto y se puede terminar, así que elige entre correr o esperar la noche.
journey-home-by-dark-feat = Llega a 🏁 antes del anochecer

journey-last-light = La última luz
journey-last-light-about = Radar va delante y nunca falla, pero cada empujón a un 🌊 le roba uno de los últimos turnos.
journey-last-light-feat = Empuja a Radar a un 🌊 dos veces y gana

journey-great-migration = La gran migración
journey-great-migration-about = El pasto, los ríos, el azar y la noche te separan de vencer a Radar.
journey-great-migration-feat = Llega a 🏁 antes del anochecer
