// Humans on Terra and Mecas on Autosyx, against Vulcans on Elysium and Kelvins on Iris.
fn four_empires() {
    let seats = game.seats;
    two_empires(seats[0], seats[1]);
    empire(seats[2], "mecas", "republic", place_called("olho2"));
    empire(seats[3], "kelvins", "republic", place_called("isis2"));
    chart_galaxy();
}
