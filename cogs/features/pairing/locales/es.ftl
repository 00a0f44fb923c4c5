## Commands

command-play = jugar
command-play-about = Encuentra a alguien con quien jugar

## The three choices

pairing-choose = ¿Contra quién quieres jugar?
pairing-anyone = Cualquiera
pairing-server = Este servidor
pairing-computer = Una IA
pairing-players = { $number } personas
pairing-players-range = { $fewest } o { $most } personas
pairing-in-dms = Una partida con personas puntúa, y la juegas en tus MD conmigo.
pairing-made-up-name = Los desconocidos ven un nombre inventado.
pairing-own-name = Los desconocidos ven tu nombre.
pairing-slow = Partida lenta
pairing-live = Partida en vivo
pairing-show-name =
    { $on ->
        [1] Mostrar mi nombre: sí
       *[0] Mostrar mi nombre: no
    }
refusal-anyone-off = Aquí están desactivadas las partidas con gente de otros servidores.
refusal-in-live-game = Ya estás en una partida en vivo, así que termínala primero. `/games` te lleva a ella.
refusal-too-many-paired-games = Ya estás en { $most } partidas así, de modo que termina una primero. `/games` las muestra.
refusal-dms-stopped = Hoy Discord no me deja enviar MD, así que no puedo buscarte rival. `/newgame` sigue funcionando.

## Waiting

pairing-checking = Un momento. Estoy comprobando que puedo enviarte un MD.
pairing-first-dm = 🔎 Has pedido una partida de { $game }. Cuando la encuentre, su tablero aparecerá aquí.
pairing-dms-closed = No he podido enviarte un MD, y ahí estaría tu tablero. Pulsa el nombre de un servidor que compartamos, abre los **Ajustes de privacidad** y permite los **Mensajes directos**. Si ya están permitidos, prueba otra vez en un minuto.
pairing-try-again = Probar otra vez
pairing-looking-anyone = Estoy buscando en todos los servidores, y te enviaré el tablero por MD.
pairing-looking-server = Espero a que otros en tu servidor usen `/play`, y te enviaré el tablero por MD.
pairing-delayed = Dejaste una partida sin terminar, así que tu búsqueda empieza { $time }.
pairing-until = Si no viene nadie, la búsqueda termina { $time }.
pairing-shown-as = Aparecerás como **{ $player }**.
pairing-meanwhile = Puedes jugar a `/journey` mientras esperas. `/daily` tiene retos.
pairing-cancel = Dejar de buscar
pairing-cancelled = He dejado de buscar. `/play` empieza otra búsqueda.
refusal-no-search = Esa búsqueda ya terminó. Si encontró una partida, el tablero está en tus MD. `/play` empieza otra búsqueda.
pairing-found = Tu partida ha empezado. El tablero está en tus MD.
pairing-still-there = 🔔 Alguien quiere jugar a { $game }. ¿Sigues ahí? Sin respuesta, tu búsqueda termina { $time }.
pairing-here = Aquí estoy
pairing-no-answer = No has respondido a tiempo, así que he dejado de buscar una partida de { $game }.
pairing-nobody = No ha venido suficiente gente para { $game }, así que he dejado de buscar. Puedes jugar contra una IA.
pairing-again = Buscar otra vez

## The board and the result

pairing-you-are = Tú eres { $player }.
pairing-new-opponent = Otro rival
pairing-walkover = La victoria es por abandono y no cuenta: la partida se dejó antes de que cada uno tuviera { $turns } turnos.
pairing-left-early = Nadie gana puntuación por quien se fue antes de tener { $turns } turnos.
pairing-met-too-often = Solo puntúan las { $games } primeras partidas del día contra la misma persona.

## Blocking

pairing-avoid = No volver a emparejarnos
pairing-block-whom = ¿Con quién no quieres volver a jugar?
pairing-is-blocked = No volveré a emparejarte con { $player }.
pairing-block-secret = No se le avisa.
pairing-block = Bloquear a { $player }
pairing-unblock = Permitir a { $player }
pairing-blocked = Bloqueos: { $number }
pairing-unblock-question = ¿Puedo volver a emparejarte con todas las personas que has bloqueado?
pairing-unblock-all = Desbloquear a todos
refusal-nobody-to-block = Tus rivales han borrado sus datos, así que no hay nadie a quien bloquear.

## /settings, /stats and /help

pairing-setting-title = **Otros servidores**
pairing-setting-about = Con `/play`, los miembros pueden jugar con desconocidos, con nombres inventados y sin chat.
pairing-setting =
    { $on ->
        [1] Jugar con cualquiera: sí
       *[0] Jugar con cualquiera: no
    }
pairing-profile = Puntuación **{ $rating }** en { $game }, entre servidores
help-play = `/play` te busca un rival
