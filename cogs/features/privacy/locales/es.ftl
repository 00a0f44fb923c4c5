# Machine-translated from en.ftl, which has the notes.

## Commands

command-privacy = privacidad
command-privacy-about = Consulta, exporta o borra lo que se guarda sobre ti

## Messages

privacy-title = Tus datos
privacy-stored =
    Stampede guarda:
    - tu ID de Discord, tu nombre visible y tu idioma, con cada partida a la que te unes o te desafían;
    - tu ID, mientras siga abierta una sala de la que te quitaron;
    - el servidor, el canal, las horas y las jugadas de cada partida;
    - tus victorias y tu puesto en la cola, con cada ronda de una velada;
    - tu participación y tus resultados en cada torneo y liga;
    - tus puestos en podios, y si tienes un rol de campeón;
    - los torneos semanales de los que quieres aviso;
    - tus puntuaciones, resultados y precisión en cada servidor;
    - tus respuestas, resultados, racha y nivel en los retos, y la hora de tu recordatorio;
    - tus insignias;
    - tus estrellas y últimos intentos en el Viaje;
    - tu búsqueda, puntuación, bloqueos y partidas abandonadas al jugar con desconocidos;
    - tus preferencias de notificaciones.

    No lee los mensajes. Los datos de un servidor se borran 30 días después de quitar el bot de él.
privacy-export = Exportar mis datos
privacy-erase = Borrar mis datos
privacy-policy = Política de privacidad
privacy-exported = Aquí está todo lo que se guarda sobre ti. No se incluyen las partidas en curso, porque contienen secretos.
privacy-export-waits = Se está preparando la exportación de otra persona. La tuya aparecerá aquí cuando le toque.
privacy-export-goes-on = Tus datos no caben en un solo archivo. Aquí tienes una parte, y enseguida llega la siguiente.
refusal-export-under-way = Tu exportación ya está en camino. No hace falta pulsar otra vez.
refusal-exports-busy = Hay demasiadas exportaciones en espera. Inténtalo de nuevo en un minuto.
privacy-confirm = ¿Borrar tus datos en todos los servidores? Abandonarás todas tus partidas, perderás tus puntuaciones y tu nombre desaparecerá del historial del resto. Los mensajes ya publicados en Discord conservan tu nombre, salvo los podios. No se puede deshacer.
privacy-erased = Tus datos se borraron. Los mensajes ya publicados en Discord no cambian, salvo los podios.
