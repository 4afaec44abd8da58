### desktop
