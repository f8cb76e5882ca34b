from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from vtt.accounts import views
from vtt.accounts.forms import SignInForm

app_name = "accounts"
urlpatterns = [
    path(
        "sign-in/",
        LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm),
        name="sign_in",
    ),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("enter/<slug:key>/", views.enter, name="enter"),
    path("sign-up/<slug:key>/", views.sign_up, name="sign_up"),
    path("password/", views.password, name="password"),
    path("invitations/", views.invitations, name="invitations"),
    path("invitations/<int:invitation_id>/withdraw/", views.withdraw, name="withdraw"),
]
