mod catalogues;
