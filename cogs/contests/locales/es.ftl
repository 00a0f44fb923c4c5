contest-thread = Mesa { $number }
stopped-absent = La partida se anula porque alguien no se presentó.
stopped-voided = Esta partida se anuló. Nadie gana.
stopped-overdue = La semana terminó antes que esta partida.
refusal-organisers-only = Solo quien tiene el permiso Gestionar eventos puede organizar esto.
refusal-contest-channel = Hace falta un canal de texto normal, porque las partidas se juegan en hilos. Usa el comando en uno.
