from django.urls import path

from vtt.accounts import views

app_name = "accounts"
urlpatterns = [
    path("sign-in/", views.SignInView.as_view(), name="sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("enter/<slug:key>/", views.enter, name="enter"),
    path("sign-up/<slug:key>/", views.sign_up, name="sign_up"),
    path("password/", views.password, name="password"),
    path("invitations/", views.invitations, name="invitations"),
    path("invitations/<int:invitation_id>/withdraw/", views.withdraw, name="withdraw"),
    path("gms/<int:gm_id>/link/", views.new_sign_in_link, name="new_link"),
]
